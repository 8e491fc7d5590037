//! Counts a search's nodes, and ends it when they run out or its caller says stop.

/// The nodes between two polls of `stop`: under a millisecond, even on the largest board.
pub(crate) const POLL_INTERVAL: u64 = 1024;

/// The budget ran out, or the caller said stop.
pub(crate) struct Halted;

pub(crate) struct NodeCounter<'a> {
    nodes: u64,
    next_poll: u64,
    limit: u64,
    has_halted: bool,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(limit: u64, stop: &'a dyn Fn() -> bool) -> Self {
        NodeCounter {
            nodes: 0,
            next_poll: limit.min(POLL_INTERVAL),
            limit,
            has_halted: false,
            stop,
        }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn has_halted(&self) -> bool {
        self.has_halted
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts one node, or fails if the search must end.
    #[inline(always)]
    pub fn count(&mut self) -> Result<(), Halted> {
        if self.nodes == self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Counts nodes that have been searched already, or fails if the search must end.
    #[inline(always)]
    pub fn add(&mut self, mut nodes: u64) -> Result<(), Halted> {
        while nodes > self.next_poll - self.nodes {
            nodes -= self.next_poll - self.nodes;
            self.nodes = self.next_poll;
            self.poll()?;
        }
        self.nodes += nodes;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halted> {
        self.has_halted = self.nodes == self.limit || (self.stop)();
        if self.has_halted {
            return Err(Halted);
        }
        self.next_poll = self.limit.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}
