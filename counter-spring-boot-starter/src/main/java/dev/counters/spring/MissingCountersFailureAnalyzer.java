package dev.counters.spring;

import dev.counters.Counters;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.annotation.Order;

/** Says which beans it takes for there to be a {@link Counters} to inject. */
@Order(0)
class MissingCountersFailureAnalyzer extends AbstractFailureAnalyzer<NoSuchBeanDefinitionException> {

    @Override
    protected @Nullable FailureAnalysis analyze(Throwable rootFailure, NoSuchBeanDefinitionException cause) {
        if (cause.getBeanType() != Counters.class || cause.getNumberOfBeansFound() > 0) {
            return null;
        }
        return new FailureAnalysis(
                "There is no Counters bean, because no mapping bean was found together with the bean that it runs on.",
                "Declare a JpaCounterMapping bean (it needs an EntityManagerFactory), a MyBatisCounterMapping bean (a "
                        + "SqlSessionFactory) or a JdbcCounterMapping bean (a DataSource). In a test slice, @Import "
                        + "the class that declares it.",
                cause);
    }
}
