//! A fresh database, and servers on it. The benchmark uses them too.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{fs, path::Path, sync::Arc};
use tempfile::{NamedTempFile, TempDir};

/// A SQLite file lasts as long as any clone, and each server holds one.
#[derive(Clone)]
pub struct Database {
    /// What `--database` takes.
    pub place: String,
    _folder: Option<Arc<TempDir>>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            place: folder.path().join("bloom.sqlite").display().to_string(),
            _folder: Some(Arc::new(folder)),
        }
    }

    pub fn postgres() -> Self {
        let cluster = std::env::var("BLOOM_POSTGRES").expect(
            "BLOOM_POSTGRES must hold a URL with a query, as under `cargo xtask test --server`",
        );
        let name = format!("test_{:x}", getrandom::u64().unwrap());
        let create = sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")));
        block_on(async {
            let mut connection = PgConnection::connect(&cluster).await.unwrap();
            create.execute(&mut connection).await.unwrap();
        });
        Self::at(format!("{cluster}&dbname={name}"))
    }

    pub fn is_postgres(&self) -> bool {
        self.place.starts_with("postgres")
    }

    pub fn at(place: String) -> Self {
        Self {
            place,
            _folder: None,
        }
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build().unwrap().block_on(future)
}

/// A server's process, which is killed when this is dropped.
pub struct Server {
    pub child: Child,
    /// The server's IP address and port.
    pub address: String,
    log: NamedTempFile,
    _database: Database,
}

impl Server {
    pub fn start(database: &Database, flags: &str) -> Self {
        Self::start_program(env!("CARGO_BIN_EXE_bloom-server").as_ref(), database, flags)
    }

    pub fn start_program(program: &Path, database: &Database, flags: &str) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut child = Command::new(program)
            .args(["--listen", "0", "--database", &database.place])
            .args(flags.split_whitespace())
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = lines.next().transpose().unwrap().unwrap_or_default();
        let server = Self {
            child,
            address: url.split('/').nth(2).unwrap_or_default().to_owned(),
            log,
            _database: database.clone(),
        };
        assert!(!url.is_empty(), "the server didn't start");
        server
    }

    /// The warnings and errors in the server's log.
    pub fn warnings(&self) -> Vec<String> {
        let log = self.log();
        let is_warning = |line: &&str| !line.contains(r#""level":"INFO""#);
        log.lines().filter(is_warning).map(String::from).collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}
