//! Whether a package's native and portable libraries are one game.

use super::monkey::Monkey;
use super::subject::Subject;
use super::{Finding, Verdict};
use crate::host::plugin::Transport;

const MOVES: usize = 25;
const ADVICE: &str = "A portable library's `usize` has 32 bits, so take no chance from its width, \
                      its hash or the order of a `HashMap`.";

pub fn agrees<T: Transport>(subject: &Subject<T>) -> Finding {
    let Some(load) = subject.twin else {
        return Ok(Verdict::Untried("there is none"));
    };
    let twin = Subject::new(load, subject.seed, subject.palette);
    for seed in subject.seeds() {
        let [one, again, other] = [subject, subject, &twin].map(|it| Monkey::start(it, seed));
        let (mut one, again, mut other) = (one?, again?, other?);
        if [&one, &again, &other].iter().any(|it| it.session.is_busy()) {
            return Ok(Verdict::Untried("its deal takes too long"));
        }
        // One that differs from itself has been warned of that.
        if one.save() == again.save() && one.save() != other.save() {
            return Err(format!(
                "Seed {seed} gives\n{:.600}\nbut in the other library\n{:.600}\n{ADVICE}",
                one.save(),
                other.save()
            ));
        }
        for (from, to) in [(&mut one, &twin), (&mut other, subject)] {
            from.try_moves(MOVES)?;
            let restored = Monkey::launch(to, from.session.store.apart())?;
            let restored = restored
                .map_err(|why| format!("One library refuses the other's save: {why}\n{ADVICE}"))?;
            if restored.save() != from.relaunch()?.save() {
                return Err(format!(
                    "One library saved\n{:.600}\nbut after restoring that, the other saved\n{:.600}\n{ADVICE}",
                    from.save(),
                    restored.save()
                ));
            }
        }
    }
    Ok(Verdict::Passed)
}
