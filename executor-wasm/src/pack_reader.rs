//! Reads a stored pack where the page holds it, so that the game keeps no copy.

use crate::page::Page;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

pub(crate) struct PackReader {
    page: Page,
    name: String,
    size: u32,
    position: u32,
}

impl PackReader {
    pub fn open(page: &Page, name: &str) -> io::Result<Self> {
        Ok(Self {
            size: page.pack_size(name).ok_or(ErrorKind::NotFound)?,
            page: page.clone(),
            name: name.to_owned(),
            position: 0,
        })
    }
}

impl Read for PackReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.page.read_pack_into(&self.name, self.position, buffer);
        self.position += count;
        Ok(count as usize)
    }
}

impl Seek for PackReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => u64::from(self.size).checked_add_signed(offset),
            SeekFrom::Current(offset) => u64::from(self.position).checked_add_signed(offset),
        };
        let position = position.and_then(|it| u32::try_from(it).ok());
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position.into())
    }
}
