//! The library's errors as JavaScript's.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// JavaScript's `Error`.
    pub type Error;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> Error;

    #[wasm_bindgen(method, setter)]
    fn set_kind(this: &Error, kind: &str);

    #[wasm_bindgen(method, setter)]
    fn set_choices(this: &Error, choices: Vec<String>);

    #[wasm_bindgen(method, setter)]
    fn set_symbol(this: &Error, symbol: &str);

    #[wasm_bindgen(method, setter)]
    fn set_diagnosis(this: &Error, kind: &str);
}

impl Error {
    pub fn of_kind(kind: wallbreak::ErrorKind, message: &str) -> Self {
        let error = Self::new(message);
        error.set_kind(&format!("{kind:?}"));
        error.set_choices(Vec::new());
        error
    }
}

impl From<wallbreak::Error> for Error {
    fn from(cause: wallbreak::Error) -> Self {
        let error = Self::of_kind(cause.kind(), &cause.to_string());
        error.set_choices(cause.choices().to_vec());
        if let Some(symbol) = cause.symbol() {
            error.set_symbol(symbol);
        }
        if let Some(kind) = cause.diagnosis() {
            error.set_diagnosis(&format!("{kind:?}"));
        }
        error
    }
}
