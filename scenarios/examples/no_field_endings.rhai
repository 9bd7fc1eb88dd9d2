// Every ending of one shipment into a stronghold with a Terror token, an Ambassador and a Bene Gesserit fighter.
fn carthag() {
    position(#{
        seats: ["richese", "moritani", "ecaz", "bene_gesserit"],
        mode: "advanced",
        forces: #{ bene_gesserit: #{ carthag: 1 }, moritani: #{ grumman: 7 } },
        terror: #{ carthag: ["robbery"] },
        ambassadors: #{ carthag: "emperor" },
    })
}

let g = carthag();
print(explore(g, "richese", ship(#{ to: "carthag", no_field: 3, forces: 3 })));
print(explore(g, "richese", ship(#{ to: "carthag", no_field: 3 })));
