//! The orders that wait for a game's thread.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use pegboard_sdk::input::Input;

use super::message::Order;

pub struct Inbox {
    orders: Receiver<Order>,
    waiting: VecDeque<Order>,
}

impl Inbox {
    pub fn new(orders: Receiver<Order>) -> Self {
        Self {
            orders,
            waiting: VecDeque::new(),
        }
    }

    /// The next order, skipping any that the one after it makes pointless. Keys are never skipped,
    /// and steps in one direction are added up.
    pub fn next(&mut self, patience: Option<Duration>) -> Result<Order, RecvTimeoutError> {
        let mut order = match (self.waiting.pop_front(), patience) {
            (Some(order), _) => order,
            (None, Some(patience)) => self.orders.recv_timeout(patience)?,
            (None, None) => self.orders.recv()?,
        };
        self.waiting.extend(self.orders.try_iter());
        while let Some(next) = self.waiting.pop_front_if(|next| supersedes(next, &order)) {
            order = next;
        }
        while let (Order::Step(sum), Some(&Order::Step(more))) = (&mut order, self.waiting.front())
            && sum.signum() == more.signum()
        {
            *sum = sum.saturating_add(more);
            self.waiting.pop_front();
        }
        Ok(order)
    }
}

fn supersedes(later: &Order, earlier: &Order) -> bool {
    match (later, earlier) {
        (Order::Input(later), Order::Input(earlier)) => matches!(
            (later, earlier),
            (Input::Hover(_), Input::Hover(_))
                | (Input::Search { .. }, Input::Search { .. })
                | (Input::Seek { .. }, Input::Seek { .. })
        ),
        (Order::Entries(..), Order::Entries(..))
        | (Order::Check(_), Order::Check(_))
        | (Order::Scoreboard(_), Order::Scoreboard(_)) => true,
        _ => false,
    }
}
