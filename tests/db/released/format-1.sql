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
INSERT INTO "actions" VALUES('a9d8aba44e15',1,NULL,'shown',0,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',2,NULL,'deadline',3000,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',3,NULL,'shown',3000,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',4,0,'bh',4000,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',5,1,'rc',21844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',6,NULL,'shown',21844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',7,NULL,'deadline',27844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',8,NULL,'shown',27844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',9,NULL,'deadline',30844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',10,NULL,'shown',30844,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',11,0,'rh',32500,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',12,1,'pass',42595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',13,NULL,'shown',42595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',14,NULL,'deadline',48595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',15,NULL,'shown',48595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',16,NULL,'deadline',51595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',17,NULL,'shown',51595,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',18,0,'bc',53000,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',1,1,'3',2000,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',2,0,'7',2000,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',3,0,'5',2500,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',4,1,'7',4500,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',5,1,'7',6500,0);
INSERT INTO "actions" VALUES('5b70e1a5f16b',6,0,'4',7000,0);
INSERT INTO "actions" VALUES('7ccf30d87d67',1,0,'0+4',0,0);
INSERT INTO "actions" VALUES('7ccf30d87d67',2,0,'1+6',500,0);
INSERT INTO "actions" VALUES('7ccf30d87d67',3,0,'4+1',1000,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',1,0,'scissors',0,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',2,1,'rock',2000,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',3,1,'a3',4000,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',4,0,'c4',4500,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',19,1,'ys',69901,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',20,NULL,'shown',69901,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',5,1,'b5',6500,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',6,0,'b3',7000,0);
INSERT INTO "actions" VALUES('815c8bd5cc06',7,1,'c5',9000,0);
INSERT INTO "actions" VALUES('212c74d19765',1,1,'f1Sd2',2000,0);
INSERT INTO "actions" VALUES('212c74d19765',2,0,'b4Sd3',2000,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',21,NULL,'deadline',75901,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',22,NULL,'shown',75901,0);
INSERT INTO "actions" VALUES('212c74d19765',3,1,'d2Rc2',4000,0);
INSERT INTO "actions" VALUES('212c74d19765',4,0,'f4Re3',4500,0);
INSERT INTO "actions" VALUES('212c74d19765',5,1,'d1Rd2',6500,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',23,NULL,'deadline',78901,0);
INSERT INTO "actions" VALUES('a9d8aba44e15',24,NULL,'shown',78901,0);
INSERT INTO "actions" VALUES('212c74d19765',6,0,'c4Pb3',7000,0);
CREATE TABLE dailies (
    user_id   BIGINT NOT NULL,
    day       INTEGER NOT NULL,
    table_id  TEXT NOT NULL,
    game      TEXT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    time_ms   BIGINT,
    PRIMARY KEY (user_id, day)
);
CREATE TABLE messages (
    owner_id   TEXT NOT NULL,
    slot       TEXT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    page       INTEGER,
    token      TEXT,
    expires    BIGINT,
    draft      TEXT,
    PRIMARY KEY (owner_id, slot)
);
INSERT INTO "messages" VALUES('a9d8aba44e15','board',1456074443980800036,1456074764429819904,4,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('5b70e1a5f16b','board',1456074443980800037,1456074672570368002,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('5b70e1a5f16b','dm 0',1456074672570368001,1456074672570368004,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('7ccf30d87d67','dm 0',1456074672570368001,1456074706124800001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('7ccf30d87d67','board',1456074443980800038,1456074706124800003,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('815c8bd5cc06','board',1456074443980800039,1456074714513408001,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('815c8bd5cc06','dm 0',1456074672570368001,1456074714513408003,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('212c74d19765','board',1456074443980800040,1456074748067840001,NULL,NULL,NULL,NULL);
CREATE TABLE nights (
    id         TEXT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_live    BOOLEAN NOT NULL,
    revision   INTEGER NOT NULL,
    data       TEXT NOT NULL
);
CREATE TABLE people (
    user_id       BIGINT PRIMARY KEY,
    dm_channel_id BIGINT,
    is_quiet      BOOLEAN NOT NULL
);
INSERT INTO "people" VALUES(1456074443980800026,1456074672570368001,0);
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
    place    INTEGER,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    tally    TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    rating   INTEGER,
    PRIMARY KEY (table_id, seat)
);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT,
    left_at  BIGINT
);
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('commands of 1456074443980800000','8a4040406c4c47e8440f09f557b9098fea4bea9fb92418c56918ada877c26689');
INSERT INTO "settings" VALUES('heartbeat 0','1767225680000');
CREATE TABLE standings (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    mu       DOUBLE PRECISION NOT NULL,
    sigma    DOUBLE PRECISION NOT NULL,
    rating   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
);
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
INSERT INTO "tables" VALUES('a9d8aba44e15','figure',1,1456074443980800022,1456074443980800036,1,1,25,'{"id":"a9d8aba44e15","place":{"guild_id":1456074443980800022,"channel_id":1456074443980800036,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800026,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"helped":false},{"id":-1,"name":"🐌 Moss","avatar_url":null,"lapses":0,"resigned":false,"level":"easy","helped":true}],"host_id":1456074443980800026,"options":{"mode":"basic","buttons":false},"turn_seconds":90,"touched_at":1767225653500,"host_seen_at":1767225600500,"saved_at":1767225679401,"revision":25,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"35b3c6b5602b12dd02f703305e77d3fd","first":0,"state":{"seed":"35b3c6b5602b12dd02f703305e77d3fd","card":{"scene":"robot","mirrored":false,"placed":[{"figure":{"colour":"red","shape":"square"},"x":376,"y":168,"radius":62,"tilt":0,"smiles":true},{"figure":{"colour":"yellow","shape":"square"},"x":376,"y":318,"radius":88,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":376,"y":52,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":212,"y":232,"radius":34,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":538,"y":384,"radius":34,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":318,"y":498,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":434,"y":498,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":186,"y":142,"radius":40,"tilt":-16,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":117,"y":377,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":672,"y":513,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":617,"y":138,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":623,"y":419,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":142,"y":515,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":74,"y":280,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":563,"y":257,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":520,"y":69,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":264,"y":416,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":287,"y":73,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":637,"y":318,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":82,"y":59,"radius":30,"tilt":-24,"smiles":false}]},"mode":"basic","roller":1,"dice":["once","once"],"scores":[3,2],"round":4,"cards_dealt":4,"dealt_at":78901,"phase":1,"shown_at":78901,"takes":[],"last":{"card":{"scene":"balloons","mirrored":true,"placed":[{"figure":{"colour":"blue","shape":"square"},"x":376,"y":492,"radius":60,"tilt":0,"smiles":true},{"figure":{"colour":"red","shape":"circle"},"x":376,"y":86,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":526,"y":168,"radius":46,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":224,"y":160,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":434,"y":204,"radius":44,"tilt":14,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":314,"y":218,"radius":44,"tilt":-14,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":61,"y":396,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":249,"y":498,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":249,"y":378,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":692,"y":159,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":687,"y":394,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":610,"y":97,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":508,"y":422,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":695,"y":499,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":627,"y":300,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":166,"y":59,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":126,"y":185,"radius":30,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":102,"y":293,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":581,"y":497,"radius":30,"tilt":-24,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":498,"y":61,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":111,"y":468,"radius":30,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":482,"y":520,"radius":30,"tilt":-24,"smiles":false}]},"dice":["most","once"],"takes":[{"seat":0,"answer":{"colour":"blue","shape":"circle"},"time":1405},{"seat":1,"answer":{"colour":"yellow","shape":"square"},"time":18306}],"scorers":[0,1]},"finalists":[],"resigned":[],"time_spent":0,"winners":[]},"origin":1767225600500,"moves":24,"last_move":{"seat":null,"text":"deadline","at":78901,"by_timer":false},"asked_at":78901,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('5b70e1a5f16b','figure-it',1,1456074443980800022,1456074443980800037,1,1,7,'{"id":"5b70e1a5f16b","place":{"guild_id":1456074443980800022,"channel_id":1456074443980800037,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800026,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"helped":false},{"id":-1,"name":"🐌 Moss","avatar_url":null,"lapses":0,"resigned":false,"level":"easy","helped":true}],"host_id":1456074443980800026,"options":{"keep_guessing":false},"turn_seconds":90,"touched_at":1767225661500,"host_seen_at":1767225654500,"saved_at":1767225661500,"revision":7,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"235f4ca351e7ac38d7a9c7af1deab05a","first":1,"state":{"racks":[[5,5,6,7],[1,4,6,6,6,6]],"face_down":[2,2,3,4,4,5,7],"face_up":[3,3,5,6,7,7,7],"keep_guessing":false,"mover":0,"turn":3,"right_this_turn":1,"guesses":[{"seat":1,"number":3,"right":false},{"seat":0,"number":7,"right":true},{"seat":0,"number":5,"right":true},{"seat":1,"number":7,"right":true},{"seat":1,"number":7,"right":false},{"seat":0,"number":4,"right":true}],"resigned":[]},"origin":1767225654500,"moves":6,"last_move":{"seat":0,"text":"4","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('7ccf30d87d67','graduation',2,1456074443980800022,1456074443980800038,1,1,4,'{"id":"7ccf30d87d67","place":{"guild_id":1456074443980800022,"channel_id":1456074443980800038,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800026,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"helped":false},{"id":-1,"name":"🐣 Pip","avatar_url":null,"lapses":0,"resigned":false,"level":"easy","helped":false}],"host_id":1456074443980800026,"options":{},"turn_seconds":90,"touched_at":1767225663500,"host_seen_at":1767225662500,"saved_at":1767225663500,"revision":4,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"b59641d6291d23b564197ea48256e5c3","first":0,"state":{"seed":"b59641d6291d23b564197ea48256e5c3","hands":[["p4"],[]],"purple":["p1","p2","p5","p3","p2","p4","p3","p4","p1","p3","p4","p4","p1","p2","p2","p4","p2","p5","p4","p1","p2","p5","p3","p1","p3","p1","p1","p2","p3","p3","p4","p3","p3","p3","p1","p2","p3","p2","p2","p5","p5","p1","p2","p3","p2","p4","p3","p2","p2","p3","p4","p3","p2","p5"],"green":["forward1","back2","forward1","friend","back2","pose","forward2","pose","back1","forward1","back2","friend","trade","trade","back1","forward1","space","switch","pose","pose","forward1","forward2","pose","pose","switch","back1","friend","space","forward2","trade","space","back1","pose","pose","back1","back2","switch","forward1","switch","space","forward2","forward1","back1","back1","pose","back2","pose","friend","forward2","pose","back1","trade","forward1","friend","friend"],"track":[[0,5,7],[0,2,2]],"photo":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"mover":0,"stage":1,"phase":"purple","turn":2,"choices":6,"dice":[],"walked":5,"lifted":null,"last_placed":null,"played":[],"news":[{"turn":2,"mover":0,"dice":[6,1],"events":[{"seat":0,"origin":1,"end":7,"blocked":false,"drew":null,"kind":"walked"},{"seat":0,"origin":4,"end":5,"blocked":false,"drew":"purple","kind":"walked"}]}],"draws":[{"turn":2,"seat":0,"card":"p4"}],"exchanges":[],"resigned":[],"withdrawn":[],"discarded":[],"cheese":null},"origin":1767225662500,"moves":3,"last_move":{"seat":0,"text":"4+1","at":1000,"by_timer":false},"asked_at":1000,"reminded":false,"overdue":false,"last_played_turn":2,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('815c8bd5cc06','make-the-shape',2,1456074443980800022,1456074443980800039,1,1,8,'{"id":"815c8bd5cc06","place":{"guild_id":1456074443980800022,"channel_id":1456074443980800039,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800026,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"helped":false},{"id":-1,"name":"🐣 Pip","avatar_url":null,"lapses":0,"resigned":false,"level":"easy","helped":true}],"host_id":1456074443980800026,"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"turn_seconds":90,"touched_at":1767225671500,"host_seen_at":1767225664500,"saved_at":1767225673500,"revision":8,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"5d42c646d9385d5de331126c9bde15c7","first":0,"state":{"seed":"5d42c646d9385d5de331126c9bde15c7","deck":["mitten-left","comet","rails","stairs","brick","box","pole","smile","glider-left","slingshot","corner","eye","hammer","slope","trophy","boot-left","heart","snake-left","kick-right","fish","swan-right","mushroom","boomerang","stick","bird","diamond","kick-left","pyramid","cross","glider-right","snake-right","plus","corners","podium","boot-right"],"secrets":["swan-left","house"],"public":["arch","mitten-right","cup"],"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"stalemate_turns":60,"cubes":[133120,6292480],"piles":[[],[]],"secrets_claimed":[0,0],"scores":[0,0],"mover":0,"throws":[null,null],"last_throws":["scissors","rock"],"calls":[null,null],"last":{"seat":1,"source":null,"target":22,"claimed":null,"rival_passed":false,"cleared":false},"turn":6,"claims":0,"quiet":5,"winners":[]},"origin":1767225664500,"moves":7,"last_move":{"seat":1,"text":"c5","at":9000,"by_timer":false},"asked_at":9000,"reminded":false,"overdue":false,"last_played_turn":4,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('212c74d19765','primary',2,1456074443980800022,1456074443980800040,1,1,7,'{"id":"212c74d19765","place":{"guild_id":1456074443980800022,"channel_id":1456074443980800040,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1456074443980800026,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"helped":false},{"id":-1,"name":"🐢 Amble","avatar_url":null,"lapses":0,"resigned":false,"level":"easy","helped":true}],"host_id":1456074443980800026,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1767225679500,"host_seen_at":1767225672500,"saved_at":1767225679500,"revision":7,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"4ded30ca24f69cd6042b13fd5ea66a54","first":1,"state":{"position":{"seats":2,"pieces":[{"seat":1,"number":1,"cell":2,"tip":1},{"seat":1,"number":2,"cell":6,"tip":1},{"seat":1,"number":3,"cell":11,"tip":2},{"seat":1,"number":4,"cell":14,"tip":1},{"seat":1,"number":5,"cell":7,"tip":0},{"seat":0,"number":1,"cell":12,"tip":1},{"seat":0,"number":2,"cell":4,"tip":2},{"seat":0,"number":3,"cell":13,"tip":1},{"seat":0,"number":4,"cell":17,"tip":1},{"seat":0,"number":5,"cell":16,"tip":0}],"mover":1,"crown":0,"quiet":6,"quiet_limit":24,"duty_moves":10,"turn":6,"last":{"before":{"seat":0,"number":2,"cell":9,"tip":1},"after":{"seat":0,"number":2,"cell":4,"tip":2},"corner":1,"sixths":-2,"challenges":[]},"passer":null,"out":[]},"taken":[],"resigned":[]},"origin":1767225672500,"moves":6,"last_move":{"seat":0,"text":"c4Pb3","at":7000,"by_timer":false},"asked_at":7000,"reminded":false,"overdue":false,"last_played_turn":5,"pause":null,"stop_votes":[]},"ending":null}');
CREATE UNIQUE INDEX one_live_table_a_channel ON tables (channel_id) WHERE is_live AND is_exclusive;
CREATE INDEX live_tables ON tables (id) WHERE is_live;
CREATE INDEX tables_of_a_server ON tables (guild_id);
CREATE INDEX results_of_a_person ON results (user_id, guild_id, game, ended_at);
CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC, user_id);
CREATE INDEX records_of_a_server ON records (game, guild_id, time_ms);
CREATE UNIQUE INDEX one_live_night_a_channel ON nights (channel_id) WHERE is_live;
COMMIT;
PRAGMA user_version = 1;
