package dev.counters.devservers;

/** An H2 database in this JVM's memory. */
final class H2Database extends DevDatabase {
    private final String url;

    H2Database(DevServer server, String settings) {
        super(server);
        url = "jdbc:h2:mem:" + freshName() + ";DB_CLOSE_DELAY=-1;LOCK_TIMEOUT=10000;USER=sa" + settings;
    }

    @Override
    public String url() {
        return url;
    }

    @Override
    public String user() {
        return "sa";
    }

    @Override
    public String password() {
        return "";
    }

    @Override
    public long deadlocks() {
        throw new IllegalStateException("H2 does not count deadlocks: use POSTGRESQL or MARIADB.");
    }

    @Override
    public FaultProxy proxy() {
        throw new IllegalStateException("H2 runs inside the JVM: use POSTGRESQL or MARIADB.");
    }

    @Override
    void drop() {
        execute("shutdown");
    }
}
