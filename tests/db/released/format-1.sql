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
INSERT INTO "actions" VALUES('a9d9fd1022bc',1,NULL,'shown',0,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',2,NULL,'deadline',3000,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',3,NULL,'shown',3000,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',4,0,'bh',4000,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',5,1,'ys',14780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',6,NULL,'shown',14780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',7,NULL,'deadline',20780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',8,NULL,'shown',20780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',9,NULL,'deadline',23780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',10,NULL,'shown',23780,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',11,0,'bh',24500,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',12,1,'pass',34808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',13,NULL,'shown',34808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',14,NULL,'deadline',40808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',15,NULL,'shown',40808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',16,NULL,'deadline',43808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',17,NULL,'shown',43808,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',18,0,'yh',45000,0);
INSERT INTO "actions" VALUES('dc8c401a5545',1,0,'7',0,0);
INSERT INTO "actions" VALUES('dc8c401a5545',2,0,'7',500,0);
INSERT INTO "actions" VALUES('dc8c401a5545',3,1,'3',2500,0);
INSERT INTO "actions" VALUES('dc8c401a5545',4,0,'7',3000,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',1,1,'0+3',1500,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',19,1,'bh',51857,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',20,NULL,'shown',51857,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',2,0,'2+2',2000,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',3,0,'0+1',2500,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',4,1,'0+6',4000,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',5,1,'3+3',5500,0);
INSERT INTO "actions" VALUES('e0e3563ae65a',6,0,'1+4',7000,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',21,NULL,'deadline',57857,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',22,NULL,'shown',57857,0);
INSERT INTO "actions" VALUES('48c0233efae6',1,0,'scissors',0,0);
INSERT INTO "actions" VALUES('48c0233efae6',2,1,'paper',2000,0);
INSERT INTO "actions" VALUES('48c0233efae6',3,0,'d2',2500,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',23,NULL,'deadline',60857,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',24,NULL,'shown',60857,0);
INSERT INTO "actions" VALUES('48c0233efae6',4,1,'e1',4500,0);
INSERT INTO "actions" VALUES('48c0233efae6',5,0,'e3',5000,0);
INSERT INTO "actions" VALUES('48c0233efae6',6,1,'c2',7000,0);
INSERT INTO "actions" VALUES('fd1e471305d9',1,1,'b1Rc2',2000,0);
INSERT INTO "actions" VALUES('fd1e471305d9',2,0,'d4Rb3',2000,0);
INSERT INTO "actions" VALUES('a9d9fd1022bc',25,1,'yc',66562,0);
INSERT INTO "actions" VALUES('fd1e471305d9',3,1,'c2Rb2',4000,0);
INSERT INTO "actions" VALUES('fd1e471305d9',4,0,'c4Pd3',4500,0);
INSERT INTO "actions" VALUES('fd1e471305d9',5,1,'f1Sd2',6500,0);
INSERT INTO "actions" VALUES('fd1e471305d9',6,0,'d3Rc2',7000,0);
CREATE TABLE dm_channels (
    user_id    BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL
);
INSERT INTO "dm_channels" VALUES(1456074443980800018,1456074639015936001);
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
INSERT INTO "messages" VALUES('a9d9fd1022bc','board',1456074443980800028,1456074688747798528,4,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('dc8c401a5545','board',1456074443980800029,1456074639015936002,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('dc8c401a5545','dm 0',1456074639015936001,1456074639015936004,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e0e3563ae65a','dm 0',1456074639015936001,1456074655793152001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e0e3563ae65a','board',1456074443980800030,1456074655793152003,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('48c0233efae6','board',1456074443980800031,1456074689347584001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('48c0233efae6','dm 0',1456074639015936001,1456074689347584003,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('fd1e471305d9','board',1456074443980800032,1456074714513408001,NULL,NULL,NULL,NULL);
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
INSERT INTO "settings" VALUES('heartbeat','1767225670000');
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
INSERT INTO "tables" VALUES('a9d9fd1022bc','figure',1,1456074443980800014,1456074443980800028,1,1,26,'{"id":"a9d9fd1022bc","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800028,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐣 Pip","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"mode":"basic","buttons":false},"turn_seconds":90,"touched_at":1767225645500,"host_seen_at":1767225600500,"saved_at":1767225667062,"revision":26,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"8d8d984203d61cc2d88d9ec1e546de52","first":1,"state":{"seed":"8d8d984203d61cc2d88d9ec1e546de52","card":{"scene":"balloons","mirrored":true,"placed":[{"figure":{"colour":"red","shape":"square"},"x":376,"y":492,"radius":60,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"circle"},"x":376,"y":86,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":526,"y":168,"radius":46,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":224,"y":160,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":434,"y":204,"radius":44,"tilt":14,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":314,"y":218,"radius":44,"tilt":-14,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":614,"y":380,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":233,"y":478,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":688,"y":135,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":613,"y":503,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":71,"y":84,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":494,"y":434,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":92,"y":211,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":615,"y":57,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":147,"y":519,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":644,"y":287,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":269,"y":46,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":90,"y":365,"radius":30,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":534,"y":343,"radius":30,"tilt":0,"smiles":false}]},"mode":"basic","roller":0,"dice":["missing","missing"],"scores":[3,1],"round":4,"cards_dealt":4,"dealt_at":60857,"phase":1,"shown_at":60857,"takes":[{"seat":1,"answer":{"colour":"yellow","shape":"circle"},"time":5705}],"last":{"card":{"scene":"rocket","mirrored":true,"placed":[{"figure":{"colour":"red","shape":"square"},"x":376,"y":186,"radius":66,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"square"},"x":376,"y":304,"radius":66,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":480,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":272,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":376,"y":440,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":480,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":272,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":634,"y":104,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":160,"y":468,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":653,"y":301,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":194,"y":103,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":85,"y":309,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":635,"y":410,"radius":40,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":151,"y":186,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":490,"y":511,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":67,"y":500,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":68,"y":160,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":46,"y":57,"radius":30,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":583,"y":534,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":566,"y":355,"radius":30,"tilt":12,"smiles":false}]},"dice":["most","missing"],"takes":[{"seat":0,"answer":{"colour":"yellow","shape":"heart"},"time":1192},{"seat":1,"answer":{"colour":"blue","shape":"heart"},"time":8049}],"scorers":[0]},"finalists":[],"resigned":[],"time_spent":0,"winners":[]},"origin":1767225600500,"moves":25,"last_move":{"seat":1,"text":"yc","at":66562,"by_timer":false},"asked_at":60857,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('dc8c401a5545','figure-it',1,1456074443980800014,1456074443980800029,1,1,5,'{"id":"dc8c401a5545","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800029,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐢 Amble","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"keep_guessing":false},"turn_seconds":90,"touched_at":1767225649500,"host_seen_at":1767225646500,"saved_at":1767225649500,"revision":5,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"6636abe9ee8a745ea20d5c908e735263","first":0,"state":{"racks":[[3,6,6,7],[4,4,5,5,6,7,7]],"face_down":[2,3,4,4,5,5,7],"face_up":[1,2,3,5,6,6,6],"keep_guessing":false,"mover":0,"turn":2,"right_this_turn":1,"guesses":[{"seat":0,"number":7,"right":true},{"seat":0,"number":7,"right":true},{"seat":1,"number":3,"right":false},{"seat":0,"number":7,"right":true}],"resigned":[]},"origin":1767225646500,"moves":4,"last_move":{"seat":0,"text":"7","at":3000,"by_timer":false},"asked_at":3000,"reminded":false,"overdue":false,"last_played_turn":2,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('e0e3563ae65a','graduation',2,1456074443980800014,1456074443980800030,1,1,7,'{"id":"e0e3563ae65a","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800030,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐌 Moss","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{},"turn_seconds":90,"touched_at":1767225657500,"host_seen_at":1767225650500,"saved_at":1767225657500,"revision":7,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"b78ea8449246d66f8054fccf7d17c789","first":0,"state":{"seed":"b78ea8449246d66f8054fccf7d17c789","hands":[["p1"],["switch"]],"purple":["p5","p1","p2","p4","p4","p1","p2","p2","p2","p3","p4","p3","p3","p1","p2","p4","p3","p4","p3","p2","p3","p2","p1","p3","p2","p1","p2","p5","p3","p2","p4","p3","p3","p5","p4","p3","p2","p4","p5","p1","p2","p1","p1","p3","p4","p2","p3","p5","p3","p2","p5","p4","p3","p2"],"green":["back1","trade","pose","forward2","back1","space","switch","back1","back1","back1","friend","back1","switch","friend","pose","pose","forward2","trade","friend","back1","friend","pose","pose","forward2","forward2","back2","pose","trade","forward1","forward1","space","switch","forward1","pose","forward2","forward1","pose","back2","space","forward1","back2","back1","friend","forward1","space","back2","trade","pose","pose","back2","pose","friend","forward1","forward1"],"track":[[2,4,5],[2,6,6]],"photo":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"mover":0,"stage":1,"phase":"walk","turn":4,"choices":9,"dice":[5],"walked":5,"lifted":null,"last_placed":null,"played":[],"news":[{"turn":4,"mover":0,"dice":[5,4],"events":[{"seat":0,"origin":1,"end":5,"blocked":false,"drew":"purple","kind":"walked"}]}],"draws":[{"turn":4,"seat":0,"card":"p1"}],"exchanges":[],"resigned":[],"withdrawn":[],"discarded":[],"cheese":null},"origin":1767225650500,"moves":6,"last_move":{"seat":0,"text":"1+4","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":4,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('48c0233efae6','make-the-shape',2,1456074443980800014,1456074443980800031,1,1,7,'{"id":"48c0233efae6","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800031,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐑 Fluff","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"turn_seconds":90,"touched_at":1767225663500,"host_seen_at":1767225658500,"saved_at":1767225665500,"revision":7,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"b3aa83f8c22bfa50c57116f11b013381","first":1,"state":{"seed":"b3aa83f8c22bfa50c57116f11b013381","deck":["stick","podium","boot-left","trophy","boot-right","cup","cross","heart","pole","mitten-right","smile","fish","arch","hammer","snake-right","glider-left","stairs","comet","mitten-left","bird","eye","mushroom","swan-left","brick","glider-right","slingshot","house","snake-left","box","boomerang","kick-left","swan-right","slope","diamond","plus"],"secrets":["kick-right","corners"],"public":["pyramid","rails","corner"],"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"stalemate_turns":60,"cubes":[16640,144],"piles":[[],[]],"secrets_claimed":[0,0],"scores":[0,0],"mover":0,"throws":[null,null],"last_throws":["scissors","paper"],"calls":[null,null],"last":{"seat":1,"source":null,"target":7,"claimed":null,"rival_passed":false,"cleared":false},"turn":5,"claims":0,"quiet":4,"winners":[]},"origin":1767225658500,"moves":6,"last_move":{"seat":1,"text":"c2","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('fd1e471305d9','primary',2,1456074443980800014,1456074443980800032,1,1,7,'{"id":"fd1e471305d9","place":{"guild_id":1456074443980800014,"channel_id":1456074443980800032,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800018,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null},{"id":-1,"name":"🐹 Crumb","avatar_url":null,"lapses":0,"resigned":false,"level":"easy"}],"host_id":1456074443980800018,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1767225671500,"host_seen_at":1767225664500,"saved_at":1767225671500,"revision":7,"openers":[],"hints":false,"to_beat":null,"game":{"seed":"191191be88c1eeb840522009ae03f05d","first":1,"state":{"position":{"seats":2,"pieces":[{"seat":1,"number":2,"cell":6,"tip":1},{"seat":1,"number":3,"cell":10,"tip":1},{"seat":1,"number":4,"cell":14,"tip":1},{"seat":1,"number":5,"cell":11,"tip":1},{"seat":0,"number":1,"cell":5,"tip":1},{"seat":0,"number":2,"cell":7,"tip":1},{"seat":0,"number":3,"cell":4,"tip":1},{"seat":0,"number":4,"cell":17,"tip":1},{"seat":0,"number":5,"cell":21,"tip":1}],"mover":1,"crown":0,"quiet":0,"quiet_limit":24,"duty_moves":10,"turn":6,"last":{"before":{"seat":0,"number":2,"cell":12,"tip":0},"after":{"seat":0,"number":2,"cell":7,"tip":1},"corner":0,"sixths":-2,"challenges":[{"rival":{"seat":1,"number":1,"cell":3,"tip":2},"corners":[[1,0],[2,2]]},{"rival":{"seat":1,"number":5,"cell":11,"tip":1},"corners":[[1,0],[0,1]]}]},"passer":null,"out":[]},"taken":[{"seat":1,"number":1,"cell":3,"tip":2}],"resigned":[]},"origin":1767225664500,"moves":6,"last_move":{"seat":0,"text":"d3Rc2","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":5,"pause":null,"stop_votes":[]},"ending":null}');
CREATE UNIQUE INDEX one_live_table_a_channel ON tables (channel_id) WHERE is_live AND is_exclusive;
CREATE INDEX live_tables ON tables (id) WHERE is_live;
CREATE INDEX records_of_a_server ON records (game, guild_id, time_ms);
COMMIT;
PRAGMA user_version = 1;
