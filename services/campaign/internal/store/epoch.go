package store

// A restored database holds a next secret that a lost entry may have disclosed, and
// nothing in its rows can say so. Each entry therefore stores the epoch in which its
// next secret was drawn: a text that changes whenever the rows may have been restored.
// [Head.SecretIsFresh] is true while the head's stored epoch is still the current one.

// sqliteEpoch is an SQL expression. Its parameter is random for each opening of the
// file, because a copy that was put back cannot be told from the original. SQLite
// raises schema_version when a backup is restored into a file that is open.
func sqliteEpoch(opening string) string {
	return opening + ` || ' ' || (SELECT schema_version FROM pragma_schema_version)`
}

// postgresEpoch is an SQL expression on which all replicas agree. It takes the id of
// the transaction that wrote the row, which changes when a dump is restored. The
// database's oid changes in a copy from a template. The server's start time changes
// with a restore of its files, a recovery to a point in time, or a failover.
func postgresEpoch(transaction string) string {
	return `concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()),
		(SELECT oid FROM pg_database WHERE datname = current_database()), ` + transaction + `)`
}
