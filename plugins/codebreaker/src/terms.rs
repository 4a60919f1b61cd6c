//! What the figures and the coach's words mean.

use pegboard_sdk::t;
use pegboard_sdk::words::capitalised;

use crate::options::KOYAMA_LAI;

pub fn terms() -> [(String, String); 19] {
    [
        (t!("guess"), t!("meaning-guess")),
        (t!("guesses"), t!("meaning-guesses")),
        (t!("time"), t!("meaning-time")),
        (t!("codes-left"), t!("meaning-codes-left")),
        (t!("result"), t!("meaning-result")),
        (t!("assisted"), t!("meaning-assisted")),
        (t!("strategy"), t!("meaning-strategy")),
        (t!("optimal"), t!("meaning-optimal")),
        (t!("optimal-play"), t!("meaning-optimal-play")),
        (t!("entropy"), t!("meaning-entropy")),
        (KOYAMA_LAI.into(), t!("meaning-koyama-lai")),
        (t!("daily"), t!("meaning-daily")),
        (
            capitalised(&t!("within", limit = 5)),
            t!("meaning-within-five"),
        ),
        (capitalised(&t!("sampled")), t!("meaning-sampled")),
        (t!("better-guess"), t!("meaning-better-guess")),
        (t!("sharpest"), t!("meaning-sharpest")),
        (t!("term-expected"), t!("meaning-expected")),
        (t!("term-lucky"), t!("meaning-lucky")),
        (t!("term-unlucky"), t!("meaning-unlucky")),
    ]
}
