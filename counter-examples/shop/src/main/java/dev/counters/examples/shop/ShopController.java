package dev.counters.examples.shop;

import dev.counters.domain.Refusal;
import dev.counters.domain.RefusedException;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** There is no login: anyone who can reach this port can order. */
@RestController
class ShopController {

    private final Shop shop;

    ShopController(Shop shop) {
        this.shop = shop;
    }

    @GetMapping("/products")
    List<Product.Listing> products() {
        return shop.products();
    }

    @PostMapping("/orders")
    @ResponseStatus(HttpStatus.CREATED)
    Placed order(@RequestBody @Valid Order order) {
        try {
            return new Placed(shop.order(order.lines()));
        } catch (RefusedException e) {
            if (e.reason() == Refusal.Reason.OUT_OF_BOUNDS) {
                long product = order.lines().get(e.index()).productId();
                throw new SoldOutException(e.index() + 1, product, e.currentValue());
            }
            throw e;
        }
    }

    record Order(@NotEmpty @Size(max = 100) List<Purchase.@NotNull @Valid Line> lines) {}

    record Placed(long orderId) {}
}
