package dev.counters.devservers;

/** A database on a server that is reached over TCP. */
abstract sealed class ServerDatabase extends DevDatabase permits PostgresDatabase, MySqlDatabase {
    final String name = freshName();
    final ServerUrl serverUrl;

    ServerDatabase(DevServer server, ServerUrl serverUrl) {
        super(server);
        this.serverUrl = serverUrl;
    }

    /** URL parameters that make the driver send every statement as plain text, so that a proxy can see a commit. */
    abstract String plainTextParameters();

    @Override
    public String url() {
        return serverUrl.withDatabase(name).text();
    }

    @Override
    public String user() {
        return serverUrl.parameter("user");
    }

    @Override
    public String password() {
        return serverUrl.parameter("password");
    }

    @Override
    public FaultProxy proxy() {
        ServerUrl readable = serverUrl.withDatabase(name).plus(plainTextParameters());
        return new FaultProxy(
                serverUrl.address(), port -> readable.withPort(port).text());
    }
}
