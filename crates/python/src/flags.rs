//! An array as Rust's booleans, without a copy where its bytes allow that.

use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::errors::room_for;

pub struct Flags<'py>(Storage<'py>);

enum Storage<'py> {
    ZerosAndOnes(PyReadonlyArray2<'py, u8>),
    Owned(Vec<bool>),
}

impl<'py> Flags<'py> {
    pub fn borrow_if_binary(bytes: &PyReadonlyArray2<'py, u8>) -> PyResult<Option<Self>> {
        let is_binary = |chunk: &[u8]| chunk.iter().fold(0, |all, byte| all | byte) <= 1;
        let is_binary = bytes.as_slice()?.chunks(4096).all(is_binary);
        Ok(is_binary.then(|| Self(Storage::ZerosAndOnes(bytes.clone()))))
    }

    pub fn nonzero<T: Default + PartialEq>(values: &[T]) -> PyResult<Self> {
        let mut flags = room_for(values.len())?;
        flags.extend(values.iter().map(|value| *value != T::default()));
        Ok(Self(Storage::Owned(flags)))
    }

    #[allow(unsafe_code)]
    pub fn as_slice(&self) -> PyResult<&[bool]> {
        match &self.0 {
            Storage::Owned(flags) => Ok(flags),
            Storage::ZerosAndOnes(array) => {
                let bytes = array.as_slice()?;
                // SAFETY: a bool has the layout of a byte, and `borrow_if_binary` saw only 0 and 1
                // in this array, which has been borrowed since.
                Ok(unsafe { std::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) })
            }
        }
    }
}
