//! Hawser, a side-scrolling action-adventure for the original PlayStation.

#![no_std]
