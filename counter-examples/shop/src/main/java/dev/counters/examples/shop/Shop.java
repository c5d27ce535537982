package dev.counters.examples.shop;

import static dev.counters.examples.shop.ShopApplication.STOCK;

import dev.counters.Counters;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.RefusedException;
import jakarta.persistence.EntityManager;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes an order's stock and stores the order in one transaction. */
@Service
class Shop {

    private final Counters counters;
    private final EntityManager entities;

    Shop(Counters counters, EntityManager entities) {
        this.counters = counters;
        this.entities = entities;
    }

    /**
     * Returns the new order's id.
     *
     * @throws RefusedException if a product is unknown or has too few left
     * @throws ConflictException if another transaction changed a product's version first
     */
    @Transactional
    long order(List<Purchase.Line> lines) {
        // One set, ahead of our own inserts: the library then locks the products in one order, whatever order the
        // buyer listed them in.
        counters.apply(ChangeSet.of(lines.stream()
                .map(line -> Change.subtract(STOCK, line.productId(), line.quantity()))
                .toList()));

        Purchase purchase = new Purchase(lines);
        entities.persist(purchase);
        return purchase.id();
    }

    List<Product.Listing> products() {
        return entities.createQuery("from Product order by id", Product.class).getResultList().stream()
                .map(Product::listing)
                .toList();
    }
}
