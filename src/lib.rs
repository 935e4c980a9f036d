//! Denkpause's games, and what becomes of them.
//!
//! Nothing here touches the DOM, a clock or entropy, and nothing speaks a human language:
//! time and seeds come in, enums go out.

pub mod bytes;
pub mod games;
pub mod lifecycle;
pub mod service;
pub mod store;
