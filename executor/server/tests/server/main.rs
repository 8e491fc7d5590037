//! The real server, on SQLite and on PostgreSQL.

#![cfg(target_os = "linux")]

mod api;
mod client;
mod durability;
mod instances;
mod limits;
mod operation;
mod rig;
mod sockets;
