package dev.counters.examples.wallet;

import dev.counters.domain.Outcome;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** There is no login: anyone who can reach this port can use any wallet. */
@RestController
@RequestMapping("/wallets/{wallet}")
class WalletController {

    private final Wallets wallets;

    WalletController(Wallets wallets) {
        this.wallets = wallets;
    }

    @GetMapping
    Wallets.Statement statement(@PathVariable long wallet) {
        return wallets.statement(wallet);
    }

    @PostMapping("/charges")
    Booked charge(
            @PathVariable long wallet,
            @RequestHeader("Idempotency-Key") @NotBlank @Size(max = 100) String idempotencyKey,
            @RequestBody @Valid Booking booking) {
        return new Booked(wallets.charge(wallet, booking.points(), idempotencyKey));
    }

    @PostMapping("/payments")
    Booked pay(
            @PathVariable long wallet,
            @RequestHeader("Idempotency-Key") @NotBlank @Size(max = 100) String idempotencyKey,
            @RequestBody @Valid Booking booking) {
        return new Booked(wallets.pay(wallet, booking.points(), idempotencyKey));
    }

    record Booking(@NotNull @Positive Long points) {}

    record Booked(long balance, boolean replayed) {
        Booked(Outcome outcome) {
            this(outcome.value(), outcome.replayed());
        }
    }
}
