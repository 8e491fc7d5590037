//! Random choices that come out the same on 32-bit and 64-bit platforms.

/// A seeded generator that never draws a `usize`, whose width differs between platforms.
#[derive(Clone, Debug)]
pub(crate) struct PortableRng(fastrand::Rng);

impl PortableRng {
    pub(crate) fn new(seed: u64) -> PortableRng {
        PortableRng(fastrand::Rng::with_seed(seed))
    }

    /// Returns true `percent` times in 100.
    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.0.u32(..100) < percent
    }

    /// Draws a number from `-most` to `most`.
    pub(crate) fn within(&mut self, most: i32) -> i32 {
        self.0.i32(-most..=most)
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }
}
