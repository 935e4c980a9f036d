//! Simon: repeat a growing sequence.
