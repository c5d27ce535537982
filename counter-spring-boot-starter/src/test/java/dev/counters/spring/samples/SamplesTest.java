package dev.counters.spring.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.AmountCounter;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.port.CallContext;
import dev.counters.spring.JpaCounterMapping;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.PostLike;
import dev.counters.spring.fixture.Product;
import dev.counters.spring.fixture.Stack;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs the samples of docs/spring.md and the "after" halves of docs/migrating.md. */
class SamplesTest {

    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    private static DevDatabase database;
    private static ConfigurableApplicationContext context;

    static class CounterConfiguration {

        @Bean
        JpaCounterMapping counterMapping() {
            return b -> b.relation(
                            LIKES,
                            r -> r.entity(PostLike.class)
                                    .actor("member")
                                    .target("post")
                                    .targetCount("likeCount"))
                    .amount(STOCK, a -> a.entity(Product.class).value("quantity"));
        }

        @Bean
        CallContext callContext() {
            return CallContext.none();
        }
    }

    @Service
    static class LikeService {

        private final RelationCounter<Long, Long> likes;

        LikeService(Counters counters) {
            this.likes = counters.relation(LIKES);
        }

        public long like(long memberId, long postId) {
            return likes.add(memberId, postId).value();
        }

        @TransactionalEventListener
        public void likeOwnPost(PostPublished event) {
            likes.add(event.authorId(), event.postId());
        }
    }

    record PostPublished(long authorId, long postId) {}

    @Service
    static class OrderService {

        private final Counters counters;
        private final AmountCounter<Long> stock;

        OrderService(Counters counters) {
            this.counters = counters;
            this.stock = counters.amount(STOCK);
        }

        public void buy(long productId, int quantity) {
            stock.subtract(productId, quantity);
        }

        @Transactional
        public void order(long shirtId, long hatId, Runnable saveOrder) {
            counters.apply(ChangeSet.of(Change.subtract(STOCK, shirtId, 2), Change.subtract(STOCK, hatId, 1)));
            saveOrder.run();
        }
    }

    @BeforeAll
    static void start() {
        database = Blog.newDatabase(DevServer.H2);
        context = Stack.JPA
                .unmapped(database)
                .sources(CounterConfiguration.class, LikeService.class, OrderService.class)
                .run();
    }

    @BeforeEach
    void stockUp() {
        database.execute("delete from product", "insert into product values (1, 4), (2, 4)");
    }

    @AfterAll
    static void stop() {
        context.close();
        database.close();
    }

    @Test
    void aDoubleClickCountsOnce() {
        LikeService service = context.getBean(LikeService.class);

        assertThat(List.of(service.like(1, 1), service.like(1, 1))).containsExactly(1L, 1L);
        assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
    }

    @Test
    void theListenerLikesThePostOnceItIsPublished() {
        context.getBean(TransactionTemplate.class)
                .executeWithoutResult(status -> context.publishEvent(new PostPublished(1, 2)));

        assertThat(Blog.storedLikes(database, 2)).isEqualTo(1);
    }

    @Test
    void buyingMoreThanIsLeftIsRefused() {
        OrderService service = context.getBean(OrderService.class);

        service.buy(1, 3);

        assertThatThrownBy(() -> service.buy(1, 2)).isInstanceOf(RefusedException.class);
        assertThat(database.queryLong("select quantity from product where id = 1"))
                .isEqualTo(1);
    }

    @Test
    void anOrderThatCannotBeSavedTakesNoStock() {
        OrderService service = context.getBean(OrderService.class);

        service.order(1, 2, () -> {});
        assertThatThrownBy(() -> service.order(1, 2, () -> {
                    throw new IllegalStateException("not saved");
                }))
                .hasMessage("not saved");

        assertThat(database.queryLong("select sum(quantity) from product")).isEqualTo(5);
    }
}
