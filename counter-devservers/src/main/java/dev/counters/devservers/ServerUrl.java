package dev.counters.devservers;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDBC URL of a database on a server, taken apart. */
record ServerUrl(String scheme, String authority, String database, String query) {
    private static final Pattern FORM =
            Pattern.compile("jdbc:(postgresql|mariadb|mysql)://([^/?]+)(?:/([^?]*))?(?:\\?(.*))?");

    static ServerUrl parse(String url) {
        Matcher parts = FORM.matcher(url.strip());
        if (!parts.matches()) {
            // The URL may hold a password, so the message leaves it out.
            throw new IllegalArgumentException("The server's URL must have the form"
                    + " jdbc:postgresql://host:port/database?user=name&password=secret,"
                    + " or the same with jdbc:mariadb or jdbc:mysql.");
        }
        return new ServerUrl(
                parts.group(1),
                parts.group(2),
                Objects.requireNonNullElse(parts.group(3), ""),
                Objects.requireNonNullElse(parts.group(4), ""));
    }

    ServerUrl withScheme(String other) {
        return new ServerUrl(other, authority, database, query);
    }

    ServerUrl withDatabase(String other) {
        return new ServerUrl(scheme, authority, other, query);
    }

    ServerUrl withPort(int loopbackPort) {
        return new ServerUrl(scheme, Loopback.HOST + ":" + loopbackPort, database, query);
    }

    ServerUrl plus(String parameters) {
        return new ServerUrl(scheme, authority, database, query.isEmpty() ? parameters : query + "&" + parameters);
    }

    InetSocketAddress address() {
        URI uri = URI.create("//" + authority);
        int usualPort = scheme.equals("postgresql") ? 5432 : 3306;
        return new InetSocketAddress(uri.getHost(), uri.getPort() < 0 ? usualPort : uri.getPort());
    }

    String parameter(String name) {
        return Stream.of(query.split("&"))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), StandardCharsets.UTF_8))
                .findFirst()
                .orElse("");
    }

    boolean answers() {
        try (Connection ignored = DriverManager.getConnection(text())) {
            return true;
        } catch (SQLException notYet) {
            return false;
        }
    }

    void execute(String sql) {
        try (Connection connection = DriverManager.getConnection(text());
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException("Could not %s on %s: %s".formatted(sql, authority, e.getMessage()), e);
        }
    }

    String text() {
        return "jdbc:" + scheme + "://" + authority + "/" + database + (query.isEmpty() ? "" : "?" + query);
    }
}
