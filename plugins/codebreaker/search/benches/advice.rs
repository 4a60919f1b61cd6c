//! The longest wait for advice, a fact and a count, at every size, on one thread.
//!
//! Each game opens with two random guesses, as a person's might, and then follows the advice.

use std::error::Error;
use std::time::{Duration, Instant};

use codebreaker_search::{Clue, Field, Rules, advise, deduce};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1);
    pool.use_current_thread().build_global()?;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for pegs in Rules::PEGS {
        let [mut advising, mut deducing, mut counting] = [Duration::ZERO; 3];
        for rules in Rules::all().filter(|rules| rules.pegs() == pegs) {
            let secret = rules.secrets().random(&mut rng);
            let mut clues = Vec::<Clue>::new();
            while !clues.last().is_some_and(|clue| clue.wins()) {
                longest(&mut counting, || Field::new(rules, &clues).count());
                longest(&mut deducing, || deduce(rules, &clues, &[], &|| false))?;
                let advice = longest(&mut advising, || advise(rules, &clues, None, &|| false))?;
                let guess = match clues.len() {
                    ..2 => rules.guesses().random(&mut rng),
                    _ => advice.best.guess,
                };
                clues.push(Clue::about(secret, guess));
            }
        }
        println!("{pegs} pegs: advice {advising:.0?}, fact {deducing:.0?}, count {counting:.1?}");
    }
    Ok(())
}

/// Does `work`, and raises `record` to the time that it took.
fn longest<T>(record: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    *record = start.elapsed().max(*record);
    result
}
