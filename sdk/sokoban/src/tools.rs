//! The command-line tools.

mod generate;
mod inspect;
mod kept;
mod search;
mod source;
mod turn;

use pegboard_sdk::prelude::{Argument, Result, Tool, ToolCall};
use pegboard_sdk::tool::Usage;
use pegboard_sokoban_generator::Difficulty;
use pegboard_sokoban_rules::{Variant, repeats};

use crate::dealer::can_deal;
use crate::inherit::inherit;
use crate::library::Library;
use source::Source;

pub fn declared(variant: Variant) -> Vec<Tool> {
    let reading = |name, help| {
        let file = Argument::positional("file", "A level file").file();
        let tool = Tool::new(name, help).argument(file);
        let flip = Argument::flag("flip", "Read the levels as drawn one column to the right");
        if repeats(variant.tiling, 0, 1) {
            tool
        } else {
            tool.argument(flip)
        }
    };
    let level = || Argument::option("level", "N", "The level, counted from 1");
    let cell = |name, help| Argument::option(name, "ROW,COLUMN", help).required(true);
    let metric = |name, help| Argument::option(name, "SCORE", help).choices(["pushes", "moves"]);
    let time = |seconds: u32| {
        Argument::option("time", "SECONDS", "The most time for each level").default_value(seconds)
    };
    let mut tools = vec![
        reading(
            "levels",
            "List the levels of a file, and why any cannot be played",
        ),
        reading(
            "verify",
            "Replay moves, or else the solutions stored in the file",
        )
        .argument(level())
        .argument(Argument::option("moves", "TEXT", "The moves to replay")),
        reading(
            "route",
            "Find the fewest pushes, then moves, that bring one crate to a cell",
        )
        .argument(level().required(true))
        .argument(cell(
            "crate",
            "Where the crate is in the level's text, counted from 0",
        ))
        .argument(cell("to", "Where it should go")),
        reading("solve", "Search for solutions")
            .argument(level())
            .argument(time(60))
            .argument(Argument::option(
                "threads",
                "N",
                "How many threads to use, if not one for each core",
            ))
            .argument(metric(
                "optimal",
                "Find the very fewest of these, which takes far longer",
            )),
        reading(
            "optimize",
            "Shorten a solution, or else the best stored one of each level",
        )
        .argument(level())
        .argument(Argument::option(
            "moves",
            "TEXT",
            "The solution, of the level that --level names",
        ))
        .argument(metric("for", "What to lessen first").default_value("pushes"))
        .argument(time(10)),
        Tool::new("generate", "Print new levels, with their solutions")
            .argument(Argument::option(
                "seed",
                "N",
                "The same seed gives the same levels",
            ))
            .argument(Argument::option("count", "N", "How many").default_value(1))
            .argument(
                Argument::option("difficulty", "GRADE", "How hard")
                    .choices(Difficulty::ALL.map(Difficulty::name))
                    .default_value(Difficulty::default()),
            ),
        reading("convert", "Print a collection in another format")
            .argument(
                Argument::option("to", "FORMAT", "The format")
                    .choices(["sok", "xsb", "slc"])
                    .required(true),
            )
            .argument(Argument::option(
                "turn",
                "DEGREES",
                "Turn each level clockwise, with its solutions",
            ))
            .argument(Argument::flag(
                "mirror",
                "Mirror each from left to right, before any turn",
            )),
        Tool::new(
            "import",
            "Add levels to the library, and take their solutions as your own",
        )
        .argument(Argument::positional("path", "A level file, or a folder of them").folder()),
        reading("solutions", "List your solutions of the levels in a file").argument(level()),
        Tool::new(
            "export",
            "Print every level that you have worked on, with your lines, as .sok",
        ),
        Tool::new("find", "Search the library by title, author or collection")
            .argument(Argument::positional("text", "What to look for")),
    ];
    tools.retain(|tool| tool.name != "generate" || can_deal(variant));
    let plain = || Argument::flag("plain", "Ignore the numbers on crates and goals");
    tools
        .into_iter()
        .map(|tool| tool.argument(plain()))
        .collect()
}

pub fn run(variant: Variant, bundled: &'static [&'static str], call: &ToolCall) -> Result {
    let library = || {
        let library = Library::new(variant, bundled, call.records());
        inherit(&library);
        library
    };
    let source = || Source::read(variant, call);
    match call.name() {
        "levels" => inspect::levels(&source()?),
        "verify" => inspect::verify(&source()?),
        "route" => inspect::route(&source()?),
        "solve" => search::solve(&source()?),
        "optimize" if call.flag("moves") => search::optimize(&source()?),
        "optimize" => search::optimize_stored(&source()?, &library().records),
        "import" => kept::import(&library(), call),
        "solutions" => kept::solutions(&source()?, &library().records),
        "export" => kept::export(&library(), call),
        "find" => kept::find(&library(), call),
        "convert" => inspect::convert(source()?),
        "generate" => generate::generate(variant.tiling, call),
        other => Err(Usage(format!("There is no tool `{other}`.")).into()),
    }
}
