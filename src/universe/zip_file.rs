//! A zip file for the command line, whose bytes stay in JavaScript. `www/shim/page-api.d.ts` gives
//! the types.

use super::convert::to_js;
use crate::base::Result;
use crate::format::ZipReader;
use js_sys::{Function, Uint8Array};
use std::io::{self, Read, Seek, SeekFrom};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_typescript)]
pub struct ZipFile(ZipReader);

#[wasm_bindgen]
impl ZipFile {
    #[wasm_bindgen(constructor, skip_typescript)]
    pub fn new(size: f64, bytes_at: Function) -> Result<ZipFile> {
        ZipReader::new(Box::new(JsSource { bytes_at, size: size as u64, position: 0 })).map(Self)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn entries(&self) -> Result<JsValue> {
        to_js(&self.0.entries()?)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        self.0.unpack(index)
    }
}

struct JsSource {
    bytes_at: Function,
    size: u64,
    position: u64,
}

impl Read for JsSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let position = (self.position as f64).into();
        let bytes = self.bytes_at.call2(&JsValue::NULL, &position, &buffer.len().into());
        let bytes: Uint8Array = bytes.map_err(|_| io::ErrorKind::Other)?.unchecked_into();
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for JsSource {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
