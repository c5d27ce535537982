package dev.counters.examples.shop;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;

@Entity
class Product {

    @Id
    private long id;

    private String name;

    /** Only the library writes this, so that saving a product that was loaded earlier cannot undo a sale. */
    @Column(updatable = false)
    private long stock;

    @Version
    private long version;

    protected Product() {}

    Listing listing() {
        return new Listing(id, name, stock);
    }

    record Listing(long id, String name, long stock) {}
}
