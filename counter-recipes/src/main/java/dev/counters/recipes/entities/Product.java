package dev.counters.recipes.entities;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** Something to sell. */
@Entity
@Table(name = "recipe_product")
public class Product {

    @Id
    private long id;

    @Column(updatable = false)
    private long quantity;

    protected Product() {}
}
