//! The disputed points of the six factions of the base game.

super::rulings! {
    karama_after_reveal: KaramaAfterReveal "A Karama against the Harkonnen's traitor call for an ally"
        "May a Karama card still stop the Harkonnen from calling a traitor for their ally once the Battle Plans have \
        been revealed?" {
        Split "split" [Print] "A Karama card stops the Harkonnen from calling a traitor for their ally only if it is \
            played before the Battle Plans are revealed. Their capture of a leader is stopped when they try it.",
        OnAttempt "on_attempt" [TreacheryOnline] "A Karama card may stop the Harkonnen from calling a traitor for \
            their ally even after the Battle Plans are revealed, up to the moment when they are asked whether they \
            call. Their capture of a leader is stopped when they try it.",
    }

    guild_stop: GuildStop "When the Guild plays its special Karama"
        "Does the Spacing Guild use its special Karama power on a shipment that has been announced, or on a faction \
        that has yet to ship?" {
        OnDeclaration "on_declaration" [] "The Guild uses its special Karama power after a shipment from off-planet \
            has been announced. That faction keeps its spice and forces and loses its shipment for the turn, but may \
            still move.",
        InAdvance "in_advance" [TreacheryOnline] "The Guild uses its special Karama power beforehand, by naming a \
            faction that has yet to ship in this phase. That faction cannot then make its shipment from off-planet or \
            to a Homeworld, except by the Guild's Junction offer. A shipment that has been announced can no longer be \
            stopped.",
    }

    cross_ship_payee: CrossShipPayee "Who is paid when the Guild's ally cross-ships"
        "Who is paid when the Spacing Guild's ally ships forces from one territory to another?" {
        Bank "bank" [] "The Guild's ally pays the bank for a cross-shipment.",
        Guild "guild" [TreacheryOnline] "The Guild's ally pays the Guild for a cross-shipment, as it would for a \
            shipment from off-planet. Whatever the Guild itself pays goes to the bank.",
    }

    advisor_flight: AdvisorFlight "Ornithopters for advisors"
        "May Bene Gesserit advisors move 3 territories while Bene Gesserit fighters occupy Arrakeen or Carthag?" {
        OnFoot "on_foot" [Print] "Advisors never move by ornithopter, even while Bene Gesserit fighters occupy \
            Arrakeen or Carthag.",
        MayFly "may_fly" [TreacheryOnline] "Advisors may move up to 3 territories by ornithopter while Bene Gesserit \
            fighters occupy Arrakeen or Carthag.",
    }
}
