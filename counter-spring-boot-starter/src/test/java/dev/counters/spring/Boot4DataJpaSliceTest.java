package dev.counters.spring;

import org.junit.jupiter.api.Test;
import org.springframework.boot.data.jpa.test.autoconfigure.DataJpaTest;

@DataJpaTest(showSql = false)
class Boot4DataJpaSliceTest extends DataJpaSlice {

    @Test
    void aLikeJoinsTheTestsTransaction() {
        likeAndRollBack();
    }
}
