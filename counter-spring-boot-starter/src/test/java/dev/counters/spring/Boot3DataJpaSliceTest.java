package dev.counters.spring;

import org.junit.jupiter.api.Test;
import org.springframework.boot.test.autoconfigure.orm.jpa.DataJpaTest;

@DataJpaTest(showSql = false)
class Boot3DataJpaSliceTest extends DataJpaSlice {

    @Test
    void aLikeJoinsTheTestsTransaction() {
        likeAndRollBack();
    }
}
