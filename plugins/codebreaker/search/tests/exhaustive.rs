//! Holds the optimal search against one with no bounds and no symmetry, on games small enough.

use std::collections::{BTreeMap, HashMap};

use codebreaker_search::{Code, Mark, Method, Rules, strategy};

struct Plain {
    guesses: Vec<Code>,
    known: HashMap<(Vec<Code>, usize), Option<usize>>,
}

impl Plain {
    /// The fewest guesses in total for `secrets`, if each can be found within `left`.
    fn cost(&mut self, secrets: &[Code], left: usize) -> Option<usize> {
        let left = left.checked_sub(1)?;
        let key = (secrets.to_vec(), left);
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let costs = self.guesses.clone().into_iter().filter_map(|guess| {
            let mut parts = BTreeMap::<Mark, Vec<Code>>::new();
            for &secret in secrets.iter().filter(|&&secret| secret != guess) {
                parts
                    .entry(Mark::of(secret, guess))
                    .or_default()
                    .push(secret);
            }
            parts.values().try_fold(secrets.len(), |sum, part| {
                Some(sum + self.cost(part, left)?)
            })
        });
        let cost = costs.min();
        self.known.insert(key, cost);
        cost
    }
}

#[test]
fn every_small_game_agrees_under_every_limit() {
    for rules in Rules::all().filter(|rules| rules.guesses().count() < 64) {
        let mut plain = Plain {
            guesses: rules.guesses().list(),
            known: HashMap::new(),
        };
        for limit in 1..=5 {
            let max_guesses = Some(limit);
            let tree = strategy(rules, Method::Optimal { max_guesses }, &|| false);
            let tally = tree.ok().map(|tree| tree.replay(rules).unwrap());
            assert!(tally.iter().all(|tally| tally.worst() <= limit));
            let expected = plain.cost(&rules.secrets().list(), limit);
            assert_eq!(
                tally.map(|tally| tally.total()),
                expected,
                "{rules} within {limit}"
            );
        }
    }
}
