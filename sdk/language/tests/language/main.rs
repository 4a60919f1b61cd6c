//! Tests of wording, and of every message in the project.

mod project;
mod wording;

use pegboard_language::Catalog;

static MESSAGES: Catalog = Catalog::new("sample", wording::FILES);
