//! What the figures and the coach's words mean.

pub const TERMS: &[(&str, &str)] = &[
    (
        "Guess",
        "The row that you are on, out of the rows that you have to find the code.",
    ),
    (
        "Guesses",
        "How many rows a win took, counting the winning one.",
    ),
    (
        "Time",
        "How long you have played since your first peg, without pauses.",
    ),
    (
        "Codes left",
        "How many codes still fit all the marks so far.",
    ),
    ("Result", "How this game will be recorded."),
    (
        "Assisted",
        "You had help or had played this code before, so the game stays out of the bests and averages.",
    ),
    ("Strategy", "How the computer chooses its guesses."),
    (
        "Optimal",
        "No way of playing needs fewer guesses on average.",
    ),
    (
        "Optimal play",
        "The fewest guesses that anyone can average under these rules.",
    ),
    (
        "Entropy",
        "The guess whose marks should tell the most, used when the best one would take too long to find.",
    ),
    (
        "Koyama/Lai",
        "The best possible play of Classic within five guesses, found by Koyama and Lai in 1993.",
    ),
    (
        "Code of the day",
        "One code that is the same for everyone until midnight UTC.",
    ),
    (
        "Within 5",
        "The computer never needs more than five guesses.",
    ),
    (
        "Sampled",
        "Judged from some of the codes, as there are too many to try them all.",
    ),
    (
        "Better guess",
        "A guess that would usually have ruled out many more codes than yours.",
    ),
    (
        "Sharpest",
        "The guess that leaves the fewest codes on average.",
    ),
    ("Expected", "How many codes a guess leaves on average."),
    (
        "Lucky",
        "The marks left fewer codes than expected; ×2 means about half as many.",
    ),
    (
        "Unlucky",
        "The marks left more codes than expected; ×2 means about twice as many.",
    ),
];
