//! A window's pixels.

use bloom_view::Vec2;

/// A pixel's red, green and blue.
pub type Pixel = [u8; 3];

/// What a window shows.
#[derive(Clone, PartialEq)]
pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Pixel>,
}

impl Screenshot {
    /// Reads a binary PPM of 8 bits a channel.
    pub fn from_ppm(bytes: &[u8]) -> Option<Self> {
        let mut parts = bytes.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || str::from_utf8(parts.next()?).ok()?.parse().ok();
        let (width, height, _brightest): (usize, usize, usize) = (number()?, number()?, number()?);
        let pixels = parts.next()?.as_chunks().0.to_vec();
        (pixels.len() == width * height).then_some(Self {
            width,
            height,
            pixels,
        })
    }

    pub fn at(&self, point: Vec2) -> Pixel {
        self.pixels[point.y as usize * self.width + point.x as usize]
    }

    /// The centre of every pixel for which `fits` is true.
    pub fn find(&self, fits: impl Fn(Pixel) -> bool) -> Vec<Vec2> {
        let place = |index: usize| {
            Vec2::new((index % self.width) as f32, (index / self.width) as f32) + 0.5
        };
        (0..self.pixels.len())
            .filter(|&index| fits(self.pixels[index]))
            .map(place)
            .collect()
    }

    /// The largest difference in any channel of any pixel.
    pub fn distance(&self, other: &Self) -> u8 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let pairs = self
            .pixels
            .as_flattened()
            .iter()
            .zip(other.pixels.as_flattened());
        pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap_or_default()
    }
}
