//! The long matches that have been replayed last. A state is replayed for every move, and with these
//! only its new moves are played.

use super::{MatchState, OnlineId};
use crate::Match;
use std::{cell::RefCell, collections::HashMap};

/// A match with fewer moves is replayed from its start, which is quick.
const LEAST_MOVES: usize = 16;
const MAX_KEPT: usize = 512;

thread_local! {
    static RECENT: RefCell<HashMap<OnlineId, Replay>> = RefCell::default();
}

/// A match before any resignation, with all that it was replayed from.
struct Replay {
    game: Match,
    board_file: String,
    moves: Vec<String>,
    changed_at: i64,
}

impl Replay {
    fn leads_to(&self, state: &MatchState) -> bool {
        let game = &self.game;
        state.moves.starts_with(&self.moves)
            && (&self.board_file, &game.board().id) == (&state.board_file, &state.board)
            && game.position().board().head_start() == state.head_start
            && game.options().has_swap_rule == state.swap
            && game.is_swapped() == state.swapped
    }
}

/// The match after some first moves of a state, if those have been replayed lately.
pub(super) fn find(state: &MatchState) -> Option<Match> {
    RECENT.with_borrow_mut(|recent| match recent.get(&state.id) {
        Some(known) if known.leads_to(state) => Some(known.game.clone()),
        _ => recent.remove(&state.id).and(None),
    })
}

/// Keeps the match after all the moves of a state, for which [`find`] has just been called.
pub(super) fn keep(state: &MatchState, game: &Match) {
    if state.moves.len() < LEAST_MOVES {
        return;
    }
    RECENT.with_borrow_mut(|recent| {
        let mut moves = recent.remove(&state.id).map_or(Vec::new(), |it| it.moves);
        moves.extend_from_slice(&state.moves[moves.len()..]);
        if recent.len() >= MAX_KEPT {
            let idlest = recent.iter().min_by_key(|(_, it)| it.changed_at);
            idlest.map(|(&id, _)| id).and_then(|id| recent.remove(&id));
        }
        let replay = Replay {
            game: game.clone(),
            board_file: state.board_file.clone(),
            moves,
            changed_at: state.changed_at,
        };
        recent.insert(state.id, replay);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::{Act, NewMatch, Referee};

    /// A match after this many moves, each of which the referee has judged.
    fn state_after(moves: usize) -> MatchState {
        let new: NewMatch = ron::from_str("()").unwrap();
        let mut state = new.start(1.into(), 0).unwrap();
        Referee::new(&mut state)
            .unwrap()
            .join(&Default::default(), 0)
            .unwrap();
        for ply in 0..moves {
            let (position, seat) = (
                state.replay().unwrap().position().clone(),
                state.turn.unwrap(),
            );
            let cell = position.board().cell_name(position.legal_moves()[0]);
            let mut referee = Referee::new(&mut state).unwrap();
            referee.act(seat, &Act::Move { ply, cell }, 0).unwrap();
        }
        state
    }

    #[test]
    fn only_the_latest_move_is_played_again_and_the_match_is_the_same() {
        let state = state_after(40);
        assert_eq!(find(&state).unwrap().moves().len(), 39);
        let resumed = state.replay();
        RECENT.take();
        assert_eq!(resumed, state.replay());
    }

    #[test]
    fn a_state_whose_past_has_changed_is_replayed_from_its_start() {
        let changes: [fn(&mut MatchState); 4] = [
            |state| state.moves.truncate(30),
            |state| state.moves[3] = state.moves[2].clone(),
            |state| state.head_start = 2,
            |state| state.board_file.push('\n'),
        ];
        for change in changes {
            let mut state = state_after(40);
            change(&mut state);
            assert_eq!(find(&state), None);
        }
    }
}
