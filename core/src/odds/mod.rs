//! The battle calculator.
