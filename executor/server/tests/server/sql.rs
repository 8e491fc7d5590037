//! What an administrator does to the database, behind the server's back.

use crate::rig::{Database, block_on};
use sqlx::{
    AssertSqlSafe, Connection, PgConnection, SqliteConnection, sqlite::SqliteConnectOptions,
};
use tokio::runtime::{Builder, Runtime};

pub fn is_postgres(database: &Database) -> bool {
    database.place.starts_with("postgres")
}

/// An empty database of the same kind.
pub fn another(database: &Database) -> Database {
    match is_postgres(database) {
        true => Database::postgres(),
        false => Database::sqlite(),
    }
}

enum Either {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// A connection, which keeps its locks until it is dropped.
pub struct Administrator {
    connection: Either,
    runtime: Runtime,
}

impl Administrator {
    pub fn of(database: &Database) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let file = SqliteConnectOptions::new()
            .filename(&database.place)
            .create_if_missing(true);
        let connection = runtime.block_on(async {
            match is_postgres(database) {
                true => Either::Postgres(PgConnection::connect(&database.place).await.unwrap()),
                false => Either::Sqlite(SqliteConnection::connect_with(&file).await.unwrap()),
            }
        });
        Self {
            connection,
            runtime,
        }
    }

    pub fn run(&mut self, sql: &str) {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        let done = self.runtime.block_on(async {
            match &mut self.connection {
                Either::Sqlite(connection) => sql.execute(connection).await.map(drop),
                Either::Postgres(connection) => sql.execute(connection).await.map(drop),
            }
        });
        done.unwrap();
    }
}

pub fn run(database: &Database, sql: &str) {
    Administrator::of(database).run(sql);
}

/// Runs SQL that gives one column of text.
pub fn query(database: &Database, sql: &'static str) -> Vec<String> {
    let place = &database.place;
    block_on(async {
        if is_postgres(database) {
            let mut connection = PgConnection::connect(place).await?;
            sqlx::query_scalar(sql).fetch_all(&mut connection).await
        } else {
            let mut connection = SqliteConnection::connect(place).await?;
            sqlx::query_scalar(sql).fetch_all(&mut connection).await
        }
    })
    .unwrap()
}

/// Keeps everyone from writing a match, until the result is dropped.
pub fn lock(database: &Database) -> Administrator {
    let mut administrator = Administrator::of(database);
    administrator.run(match is_postgres(database) {
        true => "BEGIN; LOCK TABLE matches IN EXCLUSIVE MODE",
        false => "BEGIN IMMEDIATE",
    });
    administrator
}

/// A copy of a SQLite file, as the docs say to make it.
pub fn back_up(database: &Database) -> Database {
    let backup = Database::sqlite();
    run(database, &format!("VACUUM INTO '{}'", backup.place));
    backup
}
