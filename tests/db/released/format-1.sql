BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,
    text     TEXT NOT NULL,
    at_ms    BIGINT NOT NULL,
    by_timer BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "actions" VALUES('a2cadd07d860',1,NULL,'shown',0,0);
INSERT INTO "actions" VALUES('a2cadd07d860',2,NULL,'deadline',3000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',3,NULL,'shown',3000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',4,0,'ys',4000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',5,1,'pass',15253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',6,NULL,'shown',15253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',7,NULL,'deadline',21253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',8,NULL,'shown',21253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',9,NULL,'deadline',24253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',10,NULL,'shown',24253,0);
INSERT INTO "actions" VALUES('a2cadd07d860',11,0,'bh',24500,0);
INSERT INTO "actions" VALUES('a2cadd07d860',12,1,'rh',36389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',13,NULL,'shown',36389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',14,NULL,'deadline',42389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',15,NULL,'shown',42389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',16,NULL,'deadline',45389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',17,NULL,'shown',45389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',18,0,'bc',47000,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',1,1,'4',2000,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',2,1,'2',4000,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',3,0,'7',4000,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',4,0,'7',4500,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',5,1,'5',6500,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',6,1,'7',8500,0);
INSERT INTO "actions" VALUES('45c3892c3bd5',7,0,'6',9000,0);
INSERT INTO "actions" VALUES('e6870a646b21',1,1,'0+5',1500,0);
INSERT INTO "actions" VALUES('e6870a646b21',2,0,'0+2',2000,0);
INSERT INTO "actions" VALUES('e6870a646b21',3,1,'0+5',3500,0);
INSERT INTO "actions" VALUES('e6870a646b21',4,1,'2+3',5000,0);
INSERT INTO "actions" VALUES('e6870a646b21',5,1,'p5 0@2',6500,0);
INSERT INTO "actions" VALUES('e6870a646b21',6,0,'0+5',6500,0);
INSERT INTO "actions" VALUES('e6870a646b21',7,0,'0+5',7000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',19,NULL,'deadline',65389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',20,NULL,'shown',65389,0);
INSERT INTO "actions" VALUES('e09501146964',1,0,'scissors',0,0);
INSERT INTO "actions" VALUES('e6870a646b21',8,1,'5+6',8500,0);
INSERT INTO "actions" VALUES('e09501146964',2,1,'scissors',2000,0);
INSERT INTO "actions" VALUES('e6870a646b21',9,1,'p3 0@4',10000,0);
INSERT INTO "actions" VALUES('e09501146964',3,0,'scissors',2500,0);
INSERT INTO "actions" VALUES('e09501146964',4,1,'rock',4000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',21,NULL,'deadline',71389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',22,NULL,'shown',71389,0);
INSERT INTO "actions" VALUES('e09501146964',5,1,'d1',6000,0);
INSERT INTO "actions" VALUES('e09501146964',6,0,'b2',7000,0);
INSERT INTO "actions" VALUES('a2cadd07d860',23,NULL,'deadline',74389,0);
INSERT INTO "actions" VALUES('a2cadd07d860',24,NULL,'shown',74389,0);
INSERT INTO "actions" VALUES('e09501146964',7,1,'c3',9000,0);
INSERT INTO "actions" VALUES('20ca85e1874c',1,1,'d1Pc2',2000,0);
INSERT INTO "actions" VALUES('20ca85e1874c',2,0,'f3Pd3',2000,0);
INSERT INTO "actions" VALUES('20ca85e1874c',3,1,'c2Rc3',4000,0);
INSERT INTO "actions" VALUES('20ca85e1874c',4,0,'d4Pf4',4500,0);
INSERT INTO "actions" VALUES('20ca85e1874c',5,1,'c3Re3',6500,0);
INSERT INTO "actions" VALUES('20ca85e1874c',6,0,'f4Pf3',7000,0);
CREATE TABLE dm_channels (
    user_id    BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL
);
INSERT INTO "dm_channels" VALUES(1456074443980800018,1456074647404544001);
CREATE TABLE messages (
    table_id   TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot       TEXT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    page       INTEGER,
    token      TEXT,
    expires    BIGINT,
    draft      TEXT,
    PRIMARY KEY (table_id, slot)
);
INSERT INTO "messages" VALUES('a2cadd07d860','board',1456074443980800028,1456074745505120256,4,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('45c3892c3bd5','board',1456074443980800029,1456074647404544002,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('45c3892c3bd5','dm 0',1456074647404544001,1456074647404544004,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e6870a646b21','board',1456074443980800030,1456074689347584001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e6870a646b21','dm 0',1456074647404544001,1456074689347584003,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e09501146964','board',1456074443980800031,1456074722902016001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e09501146964','dm 0',1456074647404544001,1456074722902016003,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('20ca85e1874c','board',1456074443980800032,1456074756456448001,NULL,NULL,NULL,NULL);
CREATE TABLE records (
    game     TEXT NOT NULL,
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    time_ms  BIGINT NOT NULL,
    PRIMARY KEY (game, user_id, guild_id)
);
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    place    INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('commands of 1456074443980800000','1b07491242acf345f0aa85d2a0eac14e3459a0c64c727e7f973de9c2c18e0bbd');
INSERT INTO "settings" VALUES('heartbeat','1767225680000');
CREATE TABLE tables (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    guild_id      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    is_exclusive  BOOLEAN NOT NULL,
    is_live       BOOLEAN NOT NULL,
    revision      INTEGER NOT NULL,
    data          TEXT NOT NULL
);
INSERT INTO "tables" VALUES('a2cadd07d860','figure',1,1456074443980800014,1456074443980800028,1,1,25,'{"id":"a2cadd07d860","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800028,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐑 Fluff","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"mode":"basic","buttons":false},"turn_seconds":90,"touched_at":1767225647500,"host_seen_at":1767225600500,"saved_at":1767225674889,"revision":25,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"edbde6a0c688da65778260e1da659d93","first":1,"state":{"seed":"edbde6a0c688da65778260e1da659d93","card":{"scene":"house","mirrored":true,"placed":[{"figure":{"colour":"yellow","shape":"square"},"x":562,"y":490,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":448,"y":490,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":562,"y":376,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":448,"y":376,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":505,"y":266,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":414,"y":140,"radius":32,"tilt":-15,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":367,"y":66,"radius":38,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":132,"y":390,"radius":58,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":660,"y":92,"radius":44,"tilt":0,"smiles":true},{"figure":{"colour":"red","shape":"circle"},"x":246,"y":344,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":194,"y":174,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":289,"y":233,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":187,"y":73,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":239,"y":476,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":95,"y":71,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":683,"y":505,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":479,"y":67,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":277,"y":106,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":70,"y":302,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":47,"y":511,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":75,"y":155,"radius":30,"tilt":0,"smiles":false}]},"mode":"basic","roller":0,"dice":["once","once"],"scores":[3,1],"round":4,"cards_dealt":4,"dealt_at":74389,"phase":1,"shown_at":74389,"takes":[],"last":{"card":{"scene":"rocket","mirrored":true,"placed":[{"figure":{"colour":"yellow","shape":"square"},"x":376,"y":186,"radius":66,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"square"},"x":376,"y":304,"radius":66,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":480,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":272,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":376,"y":440,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":480,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":272,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":634,"y":104,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":600,"y":449,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":172,"y":296,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":115,"y":174,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":693,"y":233,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":140,"y":483,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":687,"y":378,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":240,"y":185,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":661,"y":518,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":104,"y":57,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":92,"y":360,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":183,"y":113,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":492,"y":103,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":577,"y":217,"radius":30,"tilt":-12,"smiles":false}]},"dice":["missing","most"],"takes":[{"seat":0,"answer":{"colour":"blue","shape":"circle"},"time":1611}],"scorers":[0]},"finalists":[],"resigned":[],"time_spent":0,"winners":[]},"origin":1767225600500,"moves":24,"last_move":{"seat":null,"text":"deadline","at":74389,"by_timer":false},"asked_at":74389,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('45c3892c3bd5','figure-it',1,1456074443980800014,1456074443980800029,1,1,8,'{"id":"45c3892c3bd5","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800029,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐸 Puddle","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"keep_guessing":false},"turn_seconds":90,"touched_at":1767225657500,"host_seen_at":1767225648500,"saved_at":1767225657500,"revision":8,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"f7f6767a9eec2ac4978f461fa28f5ea5","first":1,"state":{"racks":[[1,3,7,7],[3,3,5,6,6]],"face_down":[2,4,5,5,6,6,7],"face_up":[2,4,4,5,6,7,7],"keep_guessing":false,"mover":0,"turn":3,"right_this_turn":1,"guesses":[{"seat":1,"number":4,"right":true},{"seat":1,"number":2,"right":false},{"seat":0,"number":7,"right":true},{"seat":0,"number":7,"right":true},{"seat":1,"number":5,"right":true},{"seat":1,"number":7,"right":false},{"seat":0,"number":6,"right":true}],"resigned":[]},"origin":1767225648500,"moves":7,"last_move":{"seat":0,"text":"6","at":9000,"by_timer":false},"asked_at":9000,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('e6870a646b21','graduation',2,1456074443980800014,1456074443980800030,1,1,10,'{"id":"e6870a646b21","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800030,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐣 Pip","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{},"turn_seconds":90,"touched_at":1767225665500,"host_seen_at":1767225658500,"saved_at":1767225668500,"revision":10,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"6e39df629113d5b78b76d7d09919600e","first":1,"state":{"seed":"6e39df629113d5b78b76d7d09919600e","hands":[[],["p1","p3"]],"purple":["p3","p3","p3","p3","p3","p1","p4","p2","p4","p5","p4","p2","p2","p4","p1","p1","p1","p3","p2","p5","p3","p1","p3","p5","p3","p4","p4","p3","p2","p4","p2","p4","p3","p2","p2","p5","p5","p4","p1","p2","p4","p2","p2","p1","p1","p3","p2","p2","p3","p2","p2"],"green":["space","friend","pose","friend","switch","forward1","back1","forward1","forward1","trade","pose","back1","back2","space","pose","trade","forward2","switch","pose","back2","forward1","friend","back1","switch","forward2","trade","forward1","back2","friend","pose","back1","switch","back2","forward1","back2","forward1","back1","friend","back1","back1","back1","forward1","space","trade","forward2","pose","forward2","forward2","pose","friend","pose","pose","space","pose","pose"],"track":[[1,1,4],[5,10,11]],"photo":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"mover":0,"stage":1,"phase":"walk","turn":5,"choices":12,"dice":[6,1],"walked":null,"lifted":null,"last_placed":null,"played":["p5","p3"],"news":[{"turn":4,"mover":1,"dice":[5,6],"events":[{"seat":1,"origin":5,"end":11,"blocked":false,"drew":"purple","kind":"walked"},{"seat":1,"origin":5,"end":10,"blocked":false,"drew":null,"kind":"walked"},{"card":"p3","on":null,"kind":"played"},{"seat":0,"origin":4,"end":1,"blocked":false,"drew":null,"kind":"walked"}]},{"turn":5,"mover":0,"dice":[6,1],"events":[]}],"draws":[{"turn":4,"seat":1,"card":"p3"}],"exchanges":[],"resigned":[],"withdrawn":[],"discarded":[],"cheese":null},"origin":1767225658500,"moves":9,"last_move":{"seat":1,"text":"p3 0@4","at":10000,"by_timer":false},"asked_at":10000,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('e09501146964','make-the-shape',2,1456074443980800014,1456074443980800031,1,1,8,'{"id":"e09501146964","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800031,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐢 Amble","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"turn_seconds":90,"touched_at":1767225673500,"host_seen_at":1767225666500,"saved_at":1767225675500,"revision":8,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"a441314acadd31169471c8d53422c302","first":1,"state":{"seed":"a441314acadd31169471c8d53422c302","deck":["slope","swan-left","house","stairs","slingshot","boot-left","corner","heart","swan-right","hammer","boot-right","cup","glider-right","snake-left","snake-right","diamond","podium","corners","kick-right","rails","fish","trophy","smile","mitten-left","pyramid","kick-left","mitten-right","glider-left","comet","stick","plus","eye","brick","bird","arch"],"secrets":["pole","boomerang"],"public":["mushroom","cross","box"],"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"stalemate_turns":60,"cubes":[64,4104],"piles":[[],[]],"secrets_claimed":[0,0],"scores":[0,0],"mover":0,"throws":[null,null],"last_throws":["scissors","rock"],"calls":[null,null],"last":{"seat":1,"source":null,"target":12,"claimed":null,"rival_passed":false,"cleared":false},"turn":5,"claims":0,"quiet":3,"winners":[]},"origin":1767225666500,"moves":7,"last_move":{"seat":1,"text":"c3","at":9000,"by_timer":false},"asked_at":9000,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('20ca85e1874c','primary',2,1456074443980800014,1456074443980800032,1,1,7,'{"id":"20ca85e1874c","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800032,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐣 Pip","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1767225681500,"host_seen_at":1767225674500,"saved_at":1767225681500,"revision":7,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"416e5d75436fd44fa8a07216d84f35b3","first":1,"state":{"position":{"seats":2,"pieces":[{"seat":1,"number":1,"cell":0,"tip":0},{"seat":1,"number":2,"cell":3,"tip":0},{"seat":1,"number":4,"cell":19,"tip":0},{"seat":1,"number":5,"cell":22,"tip":0},{"seat":0,"number":1,"cell":1,"tip":0},{"seat":0,"number":3,"cell":20,"tip":0},{"seat":0,"number":5,"cell":23,"tip":0}],"mover":1,"crown":1,"quiet":0,"quiet_limit":24,"turn":6,"last":{"before":{"seat":0,"number":3,"cell":21,"tip":2},"after":{"seat":0,"number":3,"cell":20,"tip":0},"corner":1,"sixths":1,"challenges":[{"rival":{"seat":1,"number":3,"cell":16,"tip":1},"corners":[[0,2],[1,1]]}]},"passer":null,"out":[]},"taken":[{"seat":0,"number":2,"cell":4,"tip":0},{"seat":0,"number":4,"cell":12,"tip":2},{"seat":1,"number":3,"cell":16,"tip":1}],"resigned":[]},"origin":1767225674500,"moves":6,"last_move":{"seat":0,"text":"f4Pf3","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":5,"pause":null,"stop_votes":[]},"ending":null}');
CREATE UNIQUE INDEX one_live_table_a_channel ON tables (channel_id) WHERE is_live AND is_exclusive;
CREATE INDEX live_tables ON tables (id) WHERE is_live;
CREATE INDEX records_of_a_server ON records (game, guild_id, time_ms);
COMMIT;
PRAGMA user_version = 1;
