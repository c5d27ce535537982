package dev.counters.examples.shop;

import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/** A 409 problem response that tells the buyer which line (from 1) ran out, and how many were left for it. */
final class SoldOutException extends ErrorResponseException {

    private static final long serialVersionUID = 1L;

    SoldOutException(int line, long productId, long left) {
        super(HttpStatus.CONFLICT);
        setTitle("Sold out");
        setDetail("Product " + productId + " has " + left + " left for line " + line + ". Nothing was ordered.");
        getBody().setProperty("reason", "SOLD_OUT");
        getBody().setProperty("line", line);
        getBody().setProperty("productId", productId);
        getBody().setProperty("left", left);
    }
}
