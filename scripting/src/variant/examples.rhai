// An example for each hook point, one to a line, as it would stand in a rule's `on`.
traitors_dealt: |it| if it.number == 4 { it.number = 3 }
may_keep_all_traitors: |it| if it.faction == "atreides" { it.allowed = true }
starting_cards: |it| it.number += 1
turn_order: |it| it.order.reverse()
storm_losses: |it| it.number = min(it.number, 2)
blow_size: |it, table| if table.turn > 1 { it.number += 2 }
worm_rises: |it, table| if table.turn < 3 { it.number = 0 }
may_be_devoured: |it| if it.faction == "harkonnen" { it.allowed = false }
may_take_charity: |it| if it.faction == "harkonnen" { it.allowed = false }
charity: |it| if it.spice > 0 { it.spice += 1 }
hand_limit: |it| if it.faction == "atreides" { it.number += 1 }
row_size: |it| it.number = min(it.number, 1)
card_payee: |it, table| if it.buyer != table.storm_order[1] { it.payee = table.storm_order[1] }
split: |it| if it.payee == "guild" { it.kept = min(it.kept, 2) }
may_revive: |it| if it.faction == "emperor" { it.allowed = false }
revival_limit: |it| it.number += 1
free_revival: |it| if it.faction == "atreides" { it.number += 1 }
may_revive_elite_free: |it| it.allowed = false
elite_revivals: |it| it.number += 1
may_buy_revivals: |it| if it.faction == "fremen" { it.allowed = true }
revival_price: |it| it.normal = 1
revival_bonus: |it| it.normals += it.paid.normal / 2
leader_revivals: |it| it.number += 1
leader_revival: |it| it.spice = min(it.spice, 1)
revival_payee: |it, table| if "guild" in table.seats { it.payee = "guild" }
floating_turn: |it, table| if "fremen" in table.seats { it.seats = ["fremen"] }
routes: |it| if it.from == "reserves" { it.to.retain(|to| to != "carthag") }
storm_access: |it| it.to += ["arrakeen", "carthag"]
shipment_access: |it| if "polar_sink" in it.to { it.to = [] }
no_field: |it| it.with_forces = true
journey: |it| if it.faction == "fremen" { it.off_planet = true }
fare: |it| if it.to == "arrakeen" { it.spice += 1 }
fare_payee: |it, table| if "emperor" in table.seats { it.payee = "emperor" }
may_move: |it| if it.count > 2 { it.allowed = false }
range: |it| if it.forces.total <= 3 { it.number = max(it.number, 2) }
move_access: |it, table| if table.terrain(it.to[0]) == "stronghold" { it.to = [] }
force_worth: |it| if it.army.elite > 0 { it.worths.elite.full = 3 }
may_use_allys_spice: |it| it.allowed = true
may_plan_card: |it| if it.card == "lasgun" { it.allowed = false }
traitor_callers: |it, table| it.seats = table.alliance(it.faction)
may_call_traitor: |it| if it.against == "atreides" { it.allowed = false }
may_add_leader: |it, table| if table.terrain(table.battle.place) == "world" { it.allowed = false }
leader_worth: |it, table| if table.leader(it.leader).faction == "harkonnen" { it.strength += 1 }
total: |it, table| if it.faction == table.battle.defender { it.total += 0.5 }
may_take_bounty: |it| it.allowed = false
support_payee: |it, table| if it.payee == () { it.payee = table.storm_order[0] }
must_discard: |it| it.must = true
may_collect: |it, table| if table.seat(it.faction).hand_size == 0 { it.allowed = false }
haul: |it| it.spice += it.forces.total
stronghold_income: |it| it.number *= 2
standing: |it, table| if table.occupier("caladan") in it.side { it.strongholds += 1 }
last_turn_winners: |it, table| it.seats = [table.storm_order[0]]
may_bribe: |it| it.allowed = false
may_play_karama: |it, table| if table.phase == "bidding" { it.allowed = false }
may_see_spice_card: |it, table| if table.turn % 2 == 0 { it.allowed = false }
may_add_kwisatz_haderach: |it| if it.place != "caladan" { it.allowed = false }
may_take_bonus_card: |it, table| if table.seat(it.faction).hand_size > 0 { it.allowed = false }
may_use_voice: |it| if it.against == "harkonnen" { it.allowed = false }
may_send_advisor: |it, table| if table.turn < 3 { it.allowed = false }
advisors_sent: |it| it.number += 1
may_arrive_as_fighters: |it| it.allowed = false
may_see_row: |it, table| if table.turn < 3 { it.allowed = false }
may_move_stronghold: |it, table| if table.turn % 2 == 0 { it.allowed = false }
may_take_revival_income: |it| if it.against == it.faction { it.allowed = false }
may_reveal_face_dancer: |it| if it.against == "atreides" { it.allowed = false }
may_sell_worthless: |it, table| if table.phase != "mentat" { it.allowed = false }
may_spy: |it, table| if table.turn < 3 { it.allowed = false }
may_pick_cache_card: |it, table| if table.turn % 2 == 0 { it.allowed = false }
may_move_no_field: |it, table| if table.turn < 3 { it.allowed = false }
fighter_picker: |it, table| it.seats = [table.ally("ecaz")]
may_gain_duke: |it| if it.faction == "moritani" { it.allowed = false }
may_lose_duke: |it| if it.count == 0 { it.allowed = false }
may_reveal_terror: |it| if it.count < 5 { it.allowed = false }
may_assassinate: |it, table| if table.turn < 3 { it.allowed = false }
seated: |it, table| tell(`${table.seats[0]} reads the house rules aloud`)
traitors_kept: |it, table| pay(#{ from: "bank", to: table.seats[-1], spice: 1 })
deploying: |it, table| transfer(#{ faction: table.seats[0], from: "reserves", to: "polar_sink", forces: 2 })
dealing: |it, table| draw(#{ faction: table.seats[-1] })
phase_began: |it| if it.phase == "collection" { pay(#{ from: "bank", to: "polar_sink", spice: 2 }) }
phase_ending: |it, table| if it.phase == "bidding" { draw(#{ faction: table.storm_order[-1] }) }
phase_ended: |it, table| if it.phase == "mentat" { pay(#{ from: "bank", to: table.storm_order[0], spice: 1 }) }
storm_coming: |it, table| pay(#{ from: table.storm_order[0], to: "bank", spice: 1 })
storm_moved: |it, table| pay(#{ from: "bank", to: table.storm_order[-1], spice: 1 })
spice_card_turned: |it, table| for faction in table.seats { pay(#{ from: faction, to: "bank", spice: 1 }) }
blown: |it| if it.spice > 0 { pay(#{ from: "bank", to: it.piece, spice: 1 }) }
worm_coming: |it, table| transfer(#{ faction: table.seats[0], from: it.territory, to: "reserves", forces: 1 })
extra_worm: |it, table| for faction in table.seats { pay(#{ from: "bank", to: faction, spice: 1 }) }
worm_waiting: |it, table| pay(#{ from: "bank", to: table.sectors(it.territory)[0], spice: 2 })
alliance_changed: |it| if it.allied { show_hand(#{ faction: it.factions[0], to: it.factions[1] }) }
charity_taken: |it| transfer(#{ faction: it.faction, from: "tanks", to: "reserves", forces: 1 })
row_dealt: |it, table| pay(#{ from: "bank", to: table.storm_order[0], spice: 1 })
card_offered: |it, table| tell(`Lot ${table.auction.number} is up`)
overbid: |it| kill(#{ faction: it.bidder, place: "reserves", forces: 1 })
card_bought: |it| pay(#{ from: "bank", to: it.buyer, spice: 1 })
card_unsold: |it| pay(#{ from: "bank", to: "richese", spice: 2 })
card_played: |it| if it.card == "karama" { draw(#{ faction: it.faction }) }
stopped: |it| tell(`The table mourns ${it.advantage}`)
diverted: |it| if it.advantage == "harkonnen.bonus_card" { pay(#{ from: "bank", to: "harkonnen", spice: 1 }) }
discarded: |it| pay(#{ from: "bank", to: it.faction, spice: it.cards.len() })
revived: |it| transfer(#{ faction: it.faction, from: "reserves", to: "polar_sink", forces: it.free })
shipped: |it| if it.forces.total >= 3 { kill(#{ faction: it.faction, place: it.to, forces: 1 }) }
entered: |it| if it.place == "carthag" { pay(#{ from: it.faction, to: "bank", spice: 1 }) }
moved: |it, table| if table.terrain(it.to) == "sand" { kill(#{ faction: it.faction, place: it.to, forces: 1 }) }
battle_began: |it, table| show_hand(#{ faction: table.battle.aggressor, to: table.battle.defender })
plans_revealed: |it, table| pay(#{ from: "bank", to: table.battle.defender, spice: 1 })
calls_made: |it, table| if table.battle.traitor { tell("Treachery!") }
battle_lost: |it| pay(#{ from: "bank", to: it.loser, spice: 1 })
losses_taken: |it| pay(#{ from: "bank", to: it.winner, spice: 1 })
cards_kept: |it| draw(#{ faction: it.winner })
battle_over: |it, table| if it.winner != () { give_card(#{ from: table.battle.loser, to: it.winner }) }
leaders_changed: |it, table| if "duncan_idaho" in table.dead_leaders { revive_leader("duncan_idaho") }
razed: |it, table| pay(#{ from: "bank", to: table.sectors(it.territory)[0], spice: 1 })
gathered: |it, table| for f in table.seats { pay(#{ from: f, to: "bank", spice: table.seat(f).collected.desert / 3 }) }
collected: |it, table| for f in table.seats { pay(#{ from: "bank", to: f, spice: table.seat(f).hand_size + 1 }) }
tribute_taken: |it| transfer(#{ faction: it.faction, from: "tanks", to: "reserves", forces: it.spice })
occupier_changed: |it, table| if table.occupier(it.world) != () { draw(#{ faction: table.occupier(it.world) }) }
won: |it, table| tell(`The game ends on turn ${table.turn}`)
turn_began: |it, table| pay(#{ from: "bank", to: table.storm_order[0], spice: table.turn })
acted: |it| if it.rule == "bidding.raise" { pay(#{ from: it.faction, to: "bank", spice: 1 }) }
paid: |it| if it.rule == "guild.income" { pay(#{ from: "bank", to: it.from, spice: it.spice / 2 }) }
transferred: |it| if it.from == "tanks" && it.rule == "revival.limit" { draw(#{ faction: it.faction }) }
killed: |it| if it.by != () { pay(#{ from: "bank", to: it.by, spice: it.forces.total }) }
flipped: |it, table| if it.side == "low" { draw(#{ faction: table.world(it.world).native }) }
claim_changed: |it| if it.claims { pay(#{ from: "bank", to: it.faction, spice: 3 }) }
card_taken: |it| if it.rule == "bidding.sale" { pay(#{ from: it.faction, to: "bank", spice: 1 }) }
leader_killed: |it| if it.faction != () { pay(#{ from: "bank", to: it.faction, spice: 2 }) }
leader_joined: |it| transfer(#{ faction: it.faction, from: "tanks", to: "reserves", forces: 2 })
may_ally: |it| if it.faction == "atreides" && it.against == "harkonnen" { it.allowed = false }
shipments: |it| if it.faction == "guild" { it.number = 2 }
moves: |it| if it.faction == "fremen" { it.number = 2 }
faction_limit: |it| if it.place == "arrakeen" { it.number = 3 }
may_move_in_storm: |it| if it.faction == "fremen" { it.allowed = true }
battlefields: |it, table| it.places += table.stormbound
may_go_without_leader: |it| it.allowed = true
tie: |it| it.winner = it.defender
may_spend_bribe: |it| it.allowed = true
karama_span: |it| if it.lasts == "use" { it.lasts = "phase" }
worm_turned: |it, table| pay(#{ from: "bank", to: table.storm_order[0], spice: 1 })
nexus: |it, table| for pair in table.alliances { break_alliance(pair[0]) }
cards_first: |it| it.number = 1
nexus_held: |it, table| if table.turn < 4 { it.number = 0 }
card_price: |it| if it.spice > 1 { it.spice -= 1 }
shipment_size: |it| it.number = min(it.number, 3)
may_gather: |it| if it.faction == "atreides" { it.allowed = true }
gleaning: |it| it.spice += 1
leading: |it| if it.leader == "feyd_rautha" { it.spice = 2 }
support_from_bank: |it| it.number += 1
rescue: |it| if it.defense == "shield" { it.saved = true }
forces_spared: |it| if it.faction == "atreides" { it.number += 1 }
skim: |it, table| if table.seats[0] !in it.collectors { it.taker = table.seats[0]; it.spice = 1 }
may_ride: |it, table| if table.turn < 4 { it.allowed = false }
may_take_duke_from: |it| if it.faction == "ecaz" { it.allowed = false }
cards_dealt: |it, table| pay(#{ from: "bank", to: table.seats[0], spice: 1 })
storm_measured: |it, table| pay(#{ from: "bank", to: table.seats[0], spice: 1 })
blow_coming: |it, table| if it.card == "red_chasm" { pay(#{ from: "bank", to: table.storm_order[0], spice: 1 }) }
worm_risen: |it, table| if it.territory != () { pay(#{ from: "bank", to: table.sectors(it.territory)[0], spice: 2 }) }
nexus_coming: |it, table| for f in table.seats { pay(#{ from: "bank", to: f, spice: it.worms }) }
rides_over: |it, table| pay(#{ from: "bank", to: table.storm_order[-1], spice: 1 })
lot_won: |it| if it.spice >= 3 { pay(#{ from: "bank", to: it.buyer, spice: 1 }) }
price_paid: |it| if it.payments[0].spice >= 4 { pay(#{ from: "bank", to: it.buyer, spice: 1 }) }
leader_revived: |it| draw(#{ faction: it.faction })
traitor_returned: |it| pay(#{ from: "bank", to: it.faction, spice: 2 })
turn_taken: |it, table| if !table.seat(it.faction).moved { pay(#{ from: "bank", to: it.faction, spice: 1 }) }
plan_sealed: |it| pay(#{ from: "bank", to: it.faction, spice: 1 })
battle_decided: |it| if it.winner != () { pay(#{ from: "bank", to: it.winner, spice: 1 }) }
losses_named: |it| pay(#{ from: "bank", to: it.winner, spice: it.forces.total })
