mod boxes;
mod draw;
mod overlaps;
mod rules;
mod stacks;
