package dev.counters.devservers;

/** A database on MySQL or MariaDB. */
final class MySqlDatabase extends ServerDatabase {
    MySqlDatabase(DevServer server, ServerUrl serverUrl) {
        super(server, serverUrl);
        serverUrl.execute("create database " + name + " character set utf8mb4");
    }

    @Override
    public long deadlocks() {
        return queryLong("select `count` from information_schema.innodb_metrics where name = 'lock_deadlocks'");
    }

    @Override
    String plainTextParameters() {
        return "useServerPrepStmts=false&sslMode=" + (serverUrl.scheme().equals("mysql") ? "DISABLED" : "disable");
    }

    @Override
    void drop() {
        serverUrl.execute("drop database if exists " + name);
    }
}
