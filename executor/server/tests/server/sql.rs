//! What an administrator does to the database, behind the server's back.

use crate::harness::Database;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};
use tokio::runtime::{Builder, Runtime};

enum AnyConnection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// A connection, which keeps its locks until it is dropped.
pub struct Administrator {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Administrator {
    pub fn of(database: &Database) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let connection = if database.is_postgres() {
            let connecting = PgConnection::connect(&database.place);
            AnyConnection::Postgres(runtime.block_on(connecting).unwrap())
        } else {
            let file = SqliteConnectOptions::new().filename(&database.place);
            let file = file.create_if_missing(true);
            let connecting = SqliteConnection::connect_with(&file);
            AnyConnection::Sqlite(runtime.block_on(connecting).unwrap())
        };
        Self {
            connection,
            runtime,
        }
    }

    /// Runs SQL, and returns the text that its first row starts with, if any.
    pub fn run(&mut self, sql: &str) -> Option<String> {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        match &mut self.connection {
            AnyConnection::Sqlite(connection) => {
                let rows = self.runtime.block_on(sql.fetch_all(connection)).unwrap();
                rows.first()?.try_get(0).ok()
            }
            AnyConnection::Postgres(connection) => {
                let rows = self.runtime.block_on(sql.fetch_all(connection)).unwrap();
                rows.first()?.try_get(0).ok()
            }
        }
    }
}

impl Database {
    pub fn is_postgres(&self) -> bool {
        self.place.starts_with("postgres")
    }

    /// Runs SQL on a connection of its own, as [`Administrator::run`] does.
    pub fn run(&self, sql: &str) -> Option<String> {
        Administrator::of(self).run(sql)
    }

    /// Copies a SQLite file in the way that the docs recommend.
    pub fn back_up(&self) -> Self {
        let backup = Self::sqlite();
        self.run(&format!("VACUUM INTO '{}'", backup.place));
        backup
    }
}
