//! The positions within a board, in lexicographic order, described without listing them.
//!
//! A position is a height for each stack. Those that agree on the first few stacks form a *block*,
//! and all that those stacks mean for the rest is a ceiling over each later one. A block has a
//! *part* for each height of its first stack that is not flat, and each part is a block again.

use rustc_hash::FxHashMap;

use crate::budget::{Lease, Meter, OverBudget, memory};
use crate::position::Base;
use crate::position::base::{entry_bytes, lookup_steps};

/// Describing a board, and working through it, recurse once for each stack.
pub(crate) const MOST_STACKS: usize = 2048;
/// Working through this many would take days.
const MOST_POSITIONS: u64 = 1 << 44;
/// Each square gives at least one block.
const MOST_SQUARES: usize = 1 << 22;

pub(super) type BlockId = u32;

/// The block of one position, in which no stack is left to choose.
pub(super) const SINGLE: BlockId = 0;

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The first stack whose ceiling is above 0.
    pub stack: usize,
    pub ceiling: usize,
    /// The positions in which that stack is below its ceiling. They come first.
    pub lower: BlockId,
    /// The last part, in which it is at its ceiling.
    pub top: BlockId,
    pub size: u64,
    /// Whether one bite leads from each position to every earlier one.
    pub is_chain: bool,
}

/// What it takes to work through a block.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    /// The parts that are visited, at every depth.
    pub parts: u64,
    /// Their sizes together.
    pub cells: u64,
    /// The cells that are held at one time, beside those of the block itself.
    pub spare: u64,
}

pub(super) struct Blocks {
    /// Each comes after those that it names.
    all: Vec<Block>,
    pub whole: BlockId,
    lease: Lease,
}

impl Blocks {
    pub fn new(base: &Base, heights: &[usize], meter: &Meter) -> Result<Blocks, OverBudget> {
        let squares = heights.iter().copied().fold(0, usize::saturating_add);
        if heights.len() > MOST_STACKS || squares > MOST_SQUARES {
            return Err(OverBudget::TooManyPositions);
        }
        let single = Block {
            stack: usize::MAX,
            ceiling: 0,
            lower: SINGLE,
            top: SINGLE,
            size: 1,
            is_chain: true,
        };
        let mut finder = Finder {
            base,
            meter,
            blocks: Blocks { all: vec![single], whole: SINGLE, lease: meter.lease() },
            known: FxHashMap::default(),
            lease: meter.lease(),
        };
        let whole = finder.block(heights.to_vec())?;
        Ok(Blocks { whole, ..finder.blocks })
    }

    #[inline]
    pub fn get(&self, id: BlockId) -> &Block {
        &self.all[id as usize]
    }

    /// For a block whose cells are in memory.
    #[inline]
    pub fn size(&self, id: BlockId) -> usize {
        self.get(id).size as usize
    }

    /// How many positions there are, the empty one among them.
    pub fn positions(&self) -> u64 {
        self.get(self.whole).size
    }

    /// Adds the parts of a block to `parts`, the last first.
    #[inline]
    pub fn push_parts(&self, mut id: BlockId, parts: &mut Vec<BlockId>) {
        for _ in 0..self.get(id).ceiling {
            parts.push(self.get(id).top);
            id = self.get(id).lower;
        }
        parts.push(id);
    }

    /// The effort for the whole board, part by part.
    pub fn effort(&self) -> Result<Effort, OverBudget> {
        // For each block: the effort of visiting its parts, and the most that one of them holds.
        let mut by_parts = memory::filled(Effort::default(), self.all.len())?;
        for (id, block) in self.all.iter().enumerate().skip(1) {
            let as_part = |id: BlockId| match self.get(id) {
                part if part.is_chain => Effort { parts: 1, cells: part.size, spare: 0 },
                part => {
                    let Effort { parts, cells, spare } = by_parts[id as usize];
                    let spare = spare + self.get(part.top).size;
                    Effort { parts: parts + 1, cells: cells + part.size, spare }
                }
            };
            let top = as_part(block.top);
            let lower = match block.ceiling {
                1 => as_part(block.lower),
                _ => by_parts[block.lower as usize],
            };
            by_parts[id] = Effort {
                parts: top.parts + lower.parts,
                cells: top.cells + lower.cells,
                spare: top.spare.max(lower.spare),
            };
        }
        Ok(by_parts[self.whole as usize])
    }
}

/// A bound that needs no blocks: of the squares at one distance from the poison, any can be kept
/// without the others.
pub(super) fn fewest_positions(base: &Base, heights: &[usize]) -> Result<u64, OverBudget> {
    let mut widths = vec![0; heights.len()];
    for (stack, &height) in heights.iter().enumerate() {
        let distance = base.place(stack).iter().sum();
        widths.iter_mut().skip(distance).take(height).for_each(|width| *width += 1);
    }
    let fewest = 1u64.checked_shl(widths.into_iter().max().unwrap_or(0));
    fewest.filter(|&fewest| fewest <= MOST_POSITIONS).ok_or(OverBudget::TooManyPositions)
}

struct Finder<'a> {
    base: &'a Base,
    meter: &'a Meter,
    blocks: Blocks,
    known: FxHashMap<Vec<usize>, BlockId>,
    /// For `known`, which is dropped before the work starts.
    lease: Lease,
}

impl Finder<'_> {
    /// The block under these ceilings, which have no zeros at the end.
    fn block(&mut self, ceilings: Vec<usize>) -> Result<BlockId, OverBudget> {
        let Some(stack) = ceilings.iter().position(|&ceiling| ceiling > 0) else {
            return Ok(SINGLE);
        };
        if let Some(&id) = self.known.get(&ceilings) {
            return Ok(id);
        }
        // A stack may be far too tall for a recursion through its heights.
        let mut height = ceilings[stack] - 1;
        while height > 0 && !self.known.contains_key(&self.cut(&ceilings, stack, height)?) {
            height -= 1;
        }
        let mut lower = self.block(self.cut(&ceilings, stack, height)?)?;
        for height in height + 1..=ceilings[stack] {
            let cut = self.cut(&ceilings, stack, height)?;
            let mut later = if cut.len() > stack + 1 { cut.clone() } else { Vec::new() };
            later.iter_mut().take(stack + 1).for_each(|ceiling| *ceiling = 0);
            let top = self.block(later)?;
            lower = self.add(cut, stack, lower, top)?;
        }
        Ok(lower)
    }

    fn cut(&self, all: &[usize], stack: usize, height: usize) -> Result<Vec<usize>, OverBudget> {
        self.meter.spend(4 * lookup_steps(all))?;
        Ok(self.base.bitten(all, stack, height))
    }

    fn add(
        &mut self,
        ceilings: Vec<usize>,
        stack: usize,
        lower: BlockId,
        top: BlockId,
    ) -> Result<BlockId, OverBudget> {
        let (first, last) = (self.blocks.get(lower), self.blocks.get(top));
        let (size, ceiling) = (first.size + last.size, ceilings[stack]);
        // One square on top of a chain, or a chain on top of one square.
        let is_chain = first.is_chain && top == SINGLE || lower == SINGLE && last.is_chain;
        let id = BlockId::try_from(self.blocks.all.len()).ok().filter(|_| size <= MOST_POSITIONS);
        let id = id.ok_or(OverBudget::TooManyPositions)?;
        self.lease.grow(entry_bytes(&ceilings) / 2)?;
        self.blocks.lease.grow((2 * size_of::<Block>() + size_of::<Effort>()) as u64)?;
        memory::reserve(&mut self.blocks.all, 1)?;
        let full = memory::no_room_for::<(Vec<usize>, BlockId)>(self.known.len());
        self.known.try_reserve(1).map_err(|_| full)?;
        self.blocks.all.push(Block { stack, ceiling, lower, top, size, is_chain });
        self.known.insert(ceilings, id);
        Ok(id)
    }
}
