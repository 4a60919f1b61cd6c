//! Tests of the generator, its measure and the campaigns.

mod campaigns;
mod corpus;
mod exhaustive;
mod generating;
mod likeness;
mod quality;
mod rating;
