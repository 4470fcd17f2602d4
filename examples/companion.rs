//! Which first row makes Player B win? Try `cargo run --example companion -- "w^2,w+3"`.

use ordinal_chomp::{Answer, Budget, ParseError, Position, companion};

fn main() -> Result<(), ParseError> {
    let tail: Position = std::env::args().nth(1).as_deref().unwrap_or("w,w").parse()?;
    match companion(&tail, &Budget::default()) {
        Answer::Proved(proved) => {
            let h = proved.value();
            println!("The companion of {tail} is {h}, by {}.", proved.method());
            println!("B wins {}.", tail.with_first_row(h.clone()));
        }
        Answer::Conditional(conditional) => {
            println!("The companion of {tail} is {}, provided that", conditional.assumed_value());
            for assumption in conditional.assumptions() {
                println!("- {assumption}");
            }
        }
        Answer::Unknown(unknown) => println!("Unknown: {}.", unknown.reason),
    }
    Ok(())
}
