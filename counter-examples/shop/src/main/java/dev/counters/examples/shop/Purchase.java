package dev.counters.examples.shop;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import java.util.ArrayList;
import java.util.List;

/** An accepted order. */
@Entity
class Purchase {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @ElementCollection
    @CollectionTable(name = "purchase_line")
    private List<Line> lines;

    protected Purchase() {}

    Purchase(List<Line> lines) {
        this.lines = new ArrayList<>(lines);
    }

    long id() {
        return id;
    }

    @Embeddable
    record Line(@NotNull Long productId, @NotNull @Positive Integer quantity) {}
}
