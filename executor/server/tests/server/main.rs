//! The real server, on SQLite and on PostgreSQL.

#![cfg(target_os = "linux")]

mod api;
mod client;
mod durability;
mod failures;
mod harness;
mod instances;
mod limits;
mod operation;
mod outages;
mod relay;
mod releases;
mod sockets;
mod sql;
