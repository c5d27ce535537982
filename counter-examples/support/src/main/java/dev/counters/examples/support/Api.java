package dev.counters.examples.support;

import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;

/** A JSON client for an example on this machine. It returns error responses like any other. */
public final class Api {

    private final RestClient client;

    /** A client for the application on a loopback port. */
    public Api(int port) {
        this(RestClient.builder()
                .requestFactory(new SimpleClientHttpRequestFactory())
                .baseUrl("http://127.0.0.1:" + port)
                .defaultHeader(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .defaultHeader(HttpHeaders.ACCEPT, MediaType.APPLICATION_JSON_VALUE)
                .build());
    }

    private Api(RestClient client) {
        this.client = client;
    }

    /** This client, sending one more header. */
    public Api withHeader(String name, String value) {
        return new Api(client.mutate().defaultHeader(name, value).build());
    }

    /** Sends a GET. */
    public Reply get(String path) {
        return send(client.get().uri(path));
    }

    /** Sends a PUT with no body. */
    public Reply put(String path) {
        return send(client.put().uri(path));
    }

    /** Sends a DELETE. */
    public Reply delete(String path) {
        return send(client.delete().uri(path));
    }

    /** Sends a POST with a JSON body. */
    public Reply post(String path, String json) {
        return send(client.post().uri(path).body(json));
    }

    private static Reply send(RestClient.RequestHeadersSpec<?> request) {
        ResponseEntity<JsonNode> response = request.retrieve()
                .onStatus(HttpStatusCode::isError, (sent, received) -> {})
                .toEntity(JsonNode.class);
        return new Reply(response.getStatusCode().value(), Objects.requireNonNull(response.getBody(), "No body"));
    }

    /** A response's status and body. */
    public record Reply(int status, JsonNode body) {

        /** The value at a JSON pointer such as {@code /detail}, as text. */
        public String at(String pointer) {
            return body.requiredAt(pointer).asString();
        }
    }
}
