package dev.counters.examples.shop;

import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/** A 409 problem response that tells the buyer which product ran out, and how many they could have had. */
final class SoldOutException extends ErrorResponseException {

    private static final long serialVersionUID = 1L;

    SoldOutException(long productId, long left) {
        super(HttpStatus.CONFLICT);
        setTitle("Sold out");
        setDetail("Product " + productId + " has only " + left + " left. Nothing was ordered.");
        getBody().setProperty("reason", "SOLD_OUT");
        getBody().setProperty("productId", productId);
        getBody().setProperty("left", left);
    }
}
