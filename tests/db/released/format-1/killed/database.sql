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
INSERT INTO "actions" VALUES('0220e64eb000',1,0,'paper',1878,0);
INSERT INTO "actions" VALUES('e8b1cc902ec1',1,0,'d1Rd2',2093,0);
INSERT INTO "actions" VALUES('a6d7fa8e69c2',1,0,'7',2022,0);
INSERT INTO "actions" VALUES('e8b1cc902ec1',2,1,'f4Re3',2336,0);
INSERT INTO "actions" VALUES('a6d7fa8e69c2',2,0,'7',2226,0);
INSERT INTO "actions" VALUES('0220e64eb000',2,1,'rock',3000,0);
INSERT INTO "actions" VALUES('e8b1cc902ec1',3,0,'d2Rf2',2898,0);
INSERT INTO "actions" VALUES('a6d7fa8e69c2',3,1,'6',2867,0);
INSERT INTO "actions" VALUES('0220e64eb000',3,0,'d2',3691,0);
INSERT INTO "actions" VALUES('e8b1cc902ec1',4,1,'d4Rc3',3629,0);
INSERT INTO "actions" VALUES('75524ccabb39',1,0,'d1Rd2',564,0);
INSERT INTO "actions" VALUES('75524ccabb39',2,1,'f4Re3',773,0);
INSERT INTO "actions" VALUES('476a47a3a670',1,0,'d1Re2',710,0);
INSERT INTO "actions" VALUES('75524ccabb39',3,0,'f1Rf2',1102,0);
INSERT INTO "actions" VALUES('476a47a3a670',2,1,'b4Sd3',1163,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',1,1,'7',736,0);
INSERT INTO "actions" VALUES('476a47a3a670',3,0,'e2Pc2',2206,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',2,1,'7',1374,0);
INSERT INTO "actions" VALUES('961d4519fc5f',1,1,'0+5',1496,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',3,0,'7',1810,0);
INSERT INTO "actions" VALUES('961d4519fc5f',2,0,'0+4',1904,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',4,0,'7',2114,0);
INSERT INTO "actions" VALUES('961d4519fc5f',3,1,'5+6',2247,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',5,1,'5',2357,0);
INSERT INTO "actions" VALUES('961d4519fc5f',4,1,'6+6',2589,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',6,1,'5',2700,0);
INSERT INTO "actions" VALUES('961d4519fc5f',5,1,'p2 0@4',2922,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',7,0,'7',3136,0);
INSERT INTO "actions" VALUES('961d4519fc5f',6,0,'2+2',3351,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',8,1,'6',3381,0);
INSERT INTO "actions" VALUES('961d4519fc5f',7,0,'3+6',3782,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',9,1,'3',3806,0);
INSERT INTO "actions" VALUES('c6acb7db7136',1,NULL,'shown',918,0);
INSERT INTO "actions" VALUES('961d4519fc5f',8,1,'12+2',4517,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',10,0,'4',4554,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',11,0,'6',5715,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',12,1,'1',5924,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',13,0,'4',6137,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',14,0,'6',6354,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',15,1,'6',6563,0);
INSERT INTO "actions" VALUES('ee9c40deed9b',16,0,'3',6769,0);
INSERT INTO "actions" VALUES('c6acb7db7136',2,NULL,'deadline',3918,0);
INSERT INTO "actions" VALUES('c6acb7db7136',3,NULL,'shown',4086,0);
INSERT INTO "actions" VALUES('a6d7fa8e69c2',4,1,'7',15265,0);
INSERT INTO "actions" VALUES('0220e64eb000',4,1,'c1',19765,0);
INSERT INTO "actions" VALUES('0220e64eb000',5,0,'c3',21201,0);
INSERT INTO "actions" VALUES('0220e64eb000',6,1,'b2',22757,0);
INSERT INTO "actions" VALUES('961d4519fc5f',9,1,'11+3',21223,0);
INSERT INTO "actions" VALUES('c96ae926c875',1,NULL,'shown',303,0);
INSERT INTO "actions" VALUES('c96ae926c875',2,NULL,'deadline',3310,0);
INSERT INTO "actions" VALUES('c96ae926c875',3,NULL,'shown',3441,0);
INSERT INTO "actions" VALUES('c96ae926c875',4,0,'yc',4527,0);
INSERT INTO "actions" VALUES('c96ae926c875',5,NULL,'shown',5372,0);
INSERT INTO "actions" VALUES('2e52367175c6',1,NULL,'shown',1361,0);
INSERT INTO "actions" VALUES('2e52367175c6',2,NULL,'deadline',5113,0);
INSERT INTO "actions" VALUES('2e52367175c6',3,NULL,'shown',5237,0);
INSERT INTO "actions" VALUES('2e52367175c6',4,0,'yc',6035,0);
INSERT INTO "actions" VALUES('2e52367175c6',5,1,'bc',7641,0);
INSERT INTO "actions" VALUES('2e52367175c6',6,NULL,'shown',7881,0);
INSERT INTO "actions" VALUES('2e52367175c6',7,NULL,'deadline',13886,0);
INSERT INTO "actions" VALUES('2e52367175c6',8,NULL,'shown',14024,0);
INSERT INTO "actions" VALUES('2e52367175c6',9,NULL,'deadline',17637,0);
INSERT INTO "actions" VALUES('2e52367175c6',10,NULL,'shown',17762,0);
CREATE TABLE dailies (
    user_id   BIGINT NOT NULL,
    day       INTEGER NOT NULL,
    table_id  TEXT NOT NULL,
    game      TEXT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    time_ms   BIGINT,
    PRIMARY KEY (user_id, day)
);
INSERT INTO "dailies" VALUES(1586716109111820289,20814,'c6acb7db7136','figure',0,NULL);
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
INSERT INTO "messages" VALUES('a6d7fa8e69c2','board',1586716109074071563,1586716125079535616,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('0220e64eb000','board',1586716109078265857,1586716125922590720,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('e8b1cc902ec1','board',1586716109078265859,1586716127008915456,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('961d4519fc5f','board',1586716109078265861,1586716145912643584,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('5e14324d90cf','board',1586716109111820296,1586716146034278400,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('5e14324d90cf','greeting 1586716109074071561',1586716111112503298,1586716111624208385,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('c7c73d2196d5','scoreboard',1586716109082460165,1586716146885722112,6,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('0220e64eb000','dm 0',1586716111028617216,1586716135145865216,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('0220e64eb000','dm 1',1586716126480433152,1586716142343290880,0,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('dd7ca50036f6','private 0',NULL,1586716143702245376,NULL,'simcord_interaction_1586716141143719936',1798373877867,'-1 ');
INSERT INTO "messages" VALUES('a6d7fa8e69c2','dm 0',1586716110550466560,1586716145077977088,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('a6d7fa8e69c2','dm 1',1586716126065197056,1586716145174446080,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('75524ccabb39','summons',1586716144377528320,1586716145627430912,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('75524ccabb39','board',1586716144377528320,1586716147158351872,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('a6d7fa8e69c2','dm 2',1586716128321732608,1586716145791008768,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('476a47a3a670','board',1586716145077977090,1586716147430981632,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('476a47a3a670','summons',1586716145077977090,1586716146839584768,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('5e14324d90cf','greeting 1586716109074071562',1586716147758137344,1586716148408254464,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('961d4519fc5f','dm 0',1586716111112503296,1586716155643428864,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('961d4519fc5f','dm 1',1586716147623919617,1586716157354704896,NULL,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('c6acb7db7136','private 0',NULL,1586716116263108608,NULL,'simcord_interaction_1586716109111820291',1798373870305,'-1 ');
INSERT INTO "messages" VALUES('a6d7fa8e69c2','private 1',NULL,1586716192230342656,NULL,'simcord_interaction_1586716191731220480',1798373889924,'-1 ');
INSERT INTO "messages" VALUES('a6d7fa8e69c2','private 0',NULL,1586716210500730880,NULL,'simcord_interaction_1586716200975466496',1798373892130,'-1 ');
INSERT INTO "messages" VALUES('0220e64eb000','private 0',NULL,1586716230197182464,NULL,'simcord_interaction_1586716231803600896',1798373899483,'5 lift d2');
INSERT INTO "messages" VALUES('e8b1cc902ec1','private 0',NULL,1586716236346032128,NULL,'simcord_interaction_1586716233951084544',1798373900038,'4 1');
INSERT INTO "messages" VALUES('961d4519fc5f','private 1',NULL,1586716247347691520,NULL,'simcord_interaction_1586716246743711744',1798373903039,'15 hand');
INSERT INTO "messages" VALUES('2e52367175c6','board',1586716248949915650,1586716314532052992,2,NULL,NULL,NULL);
INSERT INTO "messages" VALUES('c96ae926c875','private 0',NULL,1586716250250149888,NULL,'simcord_interaction_1586716267971084288',1798373908105,'-1 ');
CREATE TABLE nights (
    id         TEXT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_live    BOOLEAN NOT NULL,
    revision   INTEGER NOT NULL,
    data       TEXT NOT NULL
);
INSERT INTO "nights" VALUES('c7c73d2196d5',1586716054812360706,1586716109082460165,1,8,'{"id":"c7c73d2196d5","place":{"guild_id":1586716054812360706,"channel_id":1586716109082460165,"server_name":"The Club","parent_id":null,"private":false},"host_id":1586716109082460161,"guests":[{"player":{"id":1586716109082460161,"name":"Kim","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},"here":true,"vote":null},{"player":{"id":1586716109082460162,"name":"Lou","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},"here":true,"vote":null},{"player":{"id":1586716109082460163,"name":"Max","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},"here":true,"vote":null},{"player":{"id":1586716109082460164,"name":"Ned","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},"here":true,"vote":null}],"games":["figure","figure-it","graduation","make-the-shape","primary"],"planned_rounds":1,"cap":1800000,"turn_seconds":90,"waiting_since":1798373006357,"host_seen_at":1798373008486,"revision":8,"phase":"playing","paused":false,"rounds":[{"game":"primary","matches":[{"table_id":"75524ccabb39","guests":[2,3],"channel_id":1586716144377528320,"points":null},{"table_id":"476a47a3a670","guests":[1,0],"channel_id":1586716145077977090,"points":null}]}],"threads":[1586716144377528320,1586716145077977090],"threadless":false,"closing":false}');
CREATE TABLE people (
    user_id       BIGINT PRIMARY KEY,
    dm_channel_id BIGINT,
    is_quiet      BOOLEAN NOT NULL
);
INSERT INTO "people" VALUES(1586716109074071552,1586716110550466560,0);
INSERT INTO "people" VALUES(1586716109074071555,1586716111028617216,0);
INSERT INTO "people" VALUES(1586716109074071559,1586716111112503296,0);
INSERT INTO "people" VALUES(1586716109111820292,1586716111112503297,0);
INSERT INTO "people" VALUES(1586716109074071561,1586716111112503298,0);
INSERT INTO "people" VALUES(1586716109074071553,1586716126065197056,0);
INSERT INTO "people" VALUES(1586716109074071556,1586716126480433152,0);
INSERT INTO "people" VALUES(1586716109074071554,1586716128321732608,0);
INSERT INTO "people" VALUES(1586716109111820293,1586716147623919616,0);
INSERT INTO "people" VALUES(1586716109074071560,1586716147623919617,0);
INSERT INTO "people" VALUES(1586716109074071562,1586716147758137344,0);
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
INSERT INTO "results" VALUES('ee9c40deed9b',0,1586716109111820292,1,1586716054812360706,'figure-it','rated',1798373016539,1138);
INSERT INTO "results" VALUES('ee9c40deed9b',1,1586716109111820293,2,1586716054812360706,'figure-it','rated',1798373016539,927);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT,
    left_at  BIGINT
);
INSERT INTO "servers" VALUES(1586716054812360706,NULL,NULL);
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('commands of 1586716054812360704','8dfe3e3677fa2bfdab3aa995c53bc59b9c103b7d1e4ef493e2f6863f21f329a1');
INSERT INTO "settings" VALUES('starts','[1798372997008]');
INSERT INTO "settings" VALUES('daily seed','d691a18817ae25736eae5d9a9cac8e37');
INSERT INTO "settings" VALUES('heartbeat 0','1798373049189');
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
INSERT INTO "standings" VALUES(1586716109111820292,1586716054812360706,'figure-it','Una',2.76353894931404973087e+01,8.06590141354368,1138,1,1);
INSERT INTO "standings" VALUES(1586716109111820293,1586716054812360706,'figure-it','Vic',2.23646105068595026912e+01,8.06590141354368,927,1,0);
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
INSERT INTO "tables" VALUES('a6d7fa8e69c2','figure-it',1,1586716054812360706,1586716109074071563,1,1,8,'{"id":"a6d7fa8e69c2","place":{"guild_id":1586716054812360706,"channel_id":1586716109074071563,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109074071552,"name":"Ann","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false},{"id":1586716109074071553,"name":"Bob","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false},{"id":1586716109074071554,"name":"Cy","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false}],"host_id":1586716109074071552,"options":{"keep_guessing":false},"turn_seconds":90,"touched_at":1798373020476,"host_seen_at":1798373005211,"saved_at":1798373020476,"revision":8,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"13de68bf352120f7826fb4fd6e5ed61a","first":0,"state":{"racks":[[2,3,3,5,5,6],[3,5,6,6,7],[1,2,4,5,5,6,7]],"face_down":[4,4,4,6,7,7,7],"face_up":[],"keep_guessing":false,"mover":2,"turn":2,"right_this_turn":0,"guesses":[{"seat":0,"number":7,"right":true},{"seat":0,"number":7,"right":false},{"seat":1,"number":6,"right":true},{"seat":1,"number":7,"right":true}],"resigned":[]},"origin":1798373005211,"moves":4,"last_move":{"seat":1,"text":"7","at":15265,"by_timer":false},"asked_at":15265,"reminded":false,"overdue":false,"last_played_turn":1,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('0220e64eb000','make-the-shape',2,1586716054812360706,1586716109078265857,1,1,9,'{"id":"0220e64eb000","place":{"guild_id":1586716054812360706,"channel_id":1586716109078265857,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109074071555,"name":"Dee","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":3,"helped":false},{"id":1586716109074071556,"name":"Eve","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":3,"helped":false}],"host_id":1586716109074071555,"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"turn_seconds":90,"touched_at":1798373027535,"host_seen_at":1798373004778,"saved_at":1798373027535,"revision":9,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"391c628b6e573f6a7a2b923e0a6af2cc","first":1,"state":{"seed":"391c628b6e573f6a7a2b923e0a6af2cc","deck":["rails","hammer","plus","mitten-left","eye","stairs","slingshot","kick-right","pyramid","arch","mushroom","slope","smile","comet","bird","stick","snake-left","heart","boomerang","kick-left","glider-right","swan-right","house","brick","corner","glider-left","diamond","boot-right","box","swan-left","cup","pole","mitten-right","corners","fish"],"secrets":["podium","boot-left"],"public":["trophy","cross","snake-right"],"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"stalemate_turns":60,"cubes":[4352,68],"piles":[[],[]],"secrets_claimed":[0,0],"scores":[0,0],"mover":0,"throws":[null,null],"last_throws":["paper","rock"],"calls":[null,null],"last":{"seat":1,"source":null,"target":6,"claimed":null,"rival_passed":false,"cleared":false},"turn":5,"claims":0,"quiet":4,"winners":[]},"origin":1798373004778,"moves":6,"last_move":{"seat":1,"text":"b2","at":22757,"by_timer":false},"asked_at":22757,"reminded":false,"overdue":false,"last_played_turn":4,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('e8b1cc902ec1','primary',2,1586716054812360706,1586716109078265859,1,1,7,'{"id":"e8b1cc902ec1","place":{"guild_id":1586716054812360706,"channel_id":1586716109078265859,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109074071557,"name":"Fay","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false},{"id":1586716109074071558,"name":"Gus","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false}],"host_id":1586716109074071557,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1798373008715,"host_seen_at":1798373005086,"saved_at":1798373008715,"revision":7,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"575800f53c9e1ab2c9940c55b7a5eb43","first":0,"state":{"position":{"seats":2,"pieces":[{"seat":0,"number":1,"cell":2,"tip":1},{"seat":0,"number":2,"cell":6,"tip":1},{"seat":0,"number":3,"cell":19,"tip":1},{"seat":0,"number":4,"cell":14,"tip":1},{"seat":0,"number":5,"cell":18,"tip":1},{"seat":1,"number":1,"cell":5,"tip":1},{"seat":1,"number":2,"cell":9,"tip":1},{"seat":1,"number":3,"cell":8,"tip":0},{"seat":1,"number":4,"cell":17,"tip":1},{"seat":1,"number":5,"cell":16,"tip":0}],"mover":0,"crown":1,"quiet":4,"quiet_limit":24,"duty_moves":10,"turn":4,"last":{"before":{"seat":1,"number":3,"cell":13,"tip":1},"after":{"seat":1,"number":3,"cell":8,"tip":0},"corner":0,"sixths":2,"challenges":[]},"passer":null,"out":[]},"taken":[],"resigned":[]},"origin":1798373005086,"moves":4,"last_move":{"seat":1,"text":"d4Rc3","at":3629,"by_timer":false},"asked_at":3629,"reminded":false,"overdue":false,"last_played_turn":3,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('961d4519fc5f','graduation',2,1586716054812360706,1586716109078265861,1,1,12,'{"id":"961d4519fc5f","place":{"guild_id":1586716054812360706,"channel_id":1586716109078265861,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109074071559,"name":"Hal","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":3,"helped":false},{"id":1586716109074071560,"name":"Ida","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":6,"helped":false}],"host_id":1586716109074071559,"options":{},"turn_seconds":90,"touched_at":1798373030994,"host_seen_at":1798373009771,"saved_at":1798373030994,"revision":12,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"117040174eff3e1fd210404be605c570","first":1,"state":{"seed":"117040174eff3e1fd210404be605c570","hands":[["space"],["p4"]],"purple":["p3","p1","p3","p2","p1","p4","p2","p3","p1","p4","p3","p5","p1","p2","p4","p3","p5","p2","p2","p1","p2","p2","p5","p4","p3","p1","p2","p2","p5","p2","p1","p4","p1","p3","p3","p2","p4","p2","p2","p3","p3","p3","p5","p2","p3","p3","p4","p5","p1","p4","p4","p3","p3"],"green":["pose","friend","back1","forward1","switch","space","back2","forward2","forward1","forward1","space","pose","forward2","forward1","switch","pose","pose","forward1","pose","back2","back1","forward1","back1","pose","pose","trade","switch","forward1","friend","back1","back2","trade","friend","trade","pose","back1","forward2","trade","pose","space","friend","friend","back2","back1","pose","forward2","switch","forward1","friend","back1","forward2","pose","back2","back1"],"track":[[0,4,9],[0,14,14]],"photo":[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],"mover":1,"stage":1,"phase":"purple","turn":4,"choices":11,"dice":[],"walked":14,"lifted":null,"last_placed":null,"played":["p2"],"news":[{"turn":4,"mover":1,"dice":[2,3],"events":[{"seat":1,"origin":12,"end":14,"blocked":false,"drew":null,"kind":"walked"},{"seat":1,"origin":11,"end":14,"blocked":false,"drew":null,"kind":"walked"}]}],"draws":[],"exchanges":[],"resigned":[],"withdrawn":[],"discarded":[],"cheese":null},"origin":1798373009771,"moves":9,"last_move":{"seat":1,"text":"11+3","at":21223,"by_timer":false},"asked_at":21223,"reminded":false,"overdue":false,"last_played_turn":4,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('ee9c40deed9b','figure-it',1,1586716054812360706,1586716109111820294,1,0,19,'{"id":"ee9c40deed9b","place":{"guild_id":1586716054812360706,"channel_id":1586716109111820294,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109111820292,"name":"Una","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":8,"helped":false},{"id":1586716109111820293,"name":"Vic","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":8,"helped":false}],"host_id":1586716109111820292,"options":{"keep_guessing":false},"turn_seconds":90,"touched_at":1798373016539,"host_seen_at":1798373009770,"saved_at":1798373016539,"revision":19,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"cdf04426f16c6c1fc27ac5e2f76f7262","first":1,"state":{"racks":[[],[3,5]],"face_down":[1,4,6,7,7,7,7],"face_up":[2,2,4,5,5,6,6],"keep_guessing":false,"mover":0,"turn":9,"right_this_turn":1,"guesses":[{"seat":1,"number":7,"right":true},{"seat":1,"number":7,"right":false},{"seat":0,"number":7,"right":true},{"seat":0,"number":7,"right":true},{"seat":1,"number":5,"right":true},{"seat":1,"number":5,"right":true},{"seat":0,"number":7,"right":false},{"seat":1,"number":6,"right":true},{"seat":1,"number":3,"right":true},{"seat":0,"number":4,"right":true},{"seat":0,"number":6,"right":true},{"seat":1,"number":1,"right":false},{"seat":0,"number":4,"right":true},{"seat":0,"number":6,"right":true},{"seat":1,"number":6,"right":false},{"seat":0,"number":3,"right":true}],"resigned":[]},"origin":1798373009770,"moves":16,"last_move":{"seat":0,"text":"3","at":6769,"by_timer":false},"asked_at":6769,"reminded":false,"overdue":false,"last_played_turn":9,"pause":null,"stop_votes":[]},"ending":"finished"}');
INSERT INTO "tables" VALUES('5e14324d90cf','graduation',2,1586716054812360706,1586716109111820296,1,1,3,'{"id":"5e14324d90cf","place":{"guild_id":1586716054812360706,"channel_id":1586716109111820296,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716109074071561,"name":"Ray","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},{"id":1586716109074071562,"name":"Sue","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false}],"host_id":1586716109074071561,"options":{},"turn_seconds":90,"touched_at":1798373009771,"host_seen_at":1798373009771,"saved_at":1798373009771,"revision":3,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":null,"ending":null}');
INSERT INTO "tables" VALUES('dd7ca50036f6','make-the-shape',2,0,1586716109107625986,0,1,1,'{"id":"dd7ca50036f6","place":{"guild_id":0,"channel_id":1586716109107625986,"server_name":"","parent_id":null,"private":true},"players":[{"id":1586716109107625985,"name":"Oz","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false},{"id":-1,"name":"🦉 Athene","avatar_url":null,"lapses":0,"resigned":false,"level":"hard","moves":0,"helped":false}],"host_id":1586716109107625985,"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"turn_seconds":null,"touched_at":1798373007868,"host_seen_at":1798373007868,"saved_at":1798373007868,"revision":1,"openers":[],"hints":false,"to_beat":null,"task":{"goal":{"words":"Make a shape with one cube. A card may be turned, but not mirrored.","score":1,"tip":"Three of your cubes stand in a line. Turn the Podium on its side: where is its fourth cube?","line":[]},"day":null,"streak":0,"solved":false},"night":null,"game":{"seed":"fb873bf5f9cb49f5ea201711f5420a1e","first":0,"state":{"seed":"","deck":["stick","corner","slope","bird","kick-left","kick-right","boot-right","snake-left","snake-right","slingshot","rails","smile","arch","mushroom","box","pole","diamond","corners","boomerang","stairs","mitten-left","mitten-right","swan-left","swan-right","comet","house","glider-left","glider-right","cross","brick","heart","fish","pyramid","eye","trophy"],"secrets":["hammer","plus"],"public":["podium","boot-left","cup"],"options":{"goal":40,"spotting":false,"fewer_cubes":false,"high_cards":false,"secrets_only":false},"stalemate_turns":60,"cubes":[16844864,132384],"piles":[[],[]],"secrets_claimed":[0,0],"scores":[0,0],"mover":0,"throws":[null,null],"last_throws":[],"calls":[null,null],"last":null,"turn":0,"claims":0,"quiet":0,"winners":[]},"origin":1798373007868,"moves":0,"last_move":null,"asked_at":0,"reminded":false,"overdue":false,"last_played_turn":0,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('75524ccabb39','primary',2,1586716054812360706,1586716144377528320,1,1,4,'{"id":"75524ccabb39","place":{"guild_id":1586716054812360706,"channel_id":1586716144377528320,"server_name":"The Club","parent_id":1586716109082460165,"private":false},"players":[{"id":1586716109082460163,"name":"Max","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false},{"id":1586716109082460164,"name":"Ned","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":1,"helped":false}],"host_id":1586716109082460163,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1798373009768,"host_seen_at":1798373008666,"saved_at":1798373009768,"revision":4,"openers":[],"hints":false,"to_beat":null,"task":null,"night":{"night_id":"c7c73d2196d5","channel_id":1586716109082460165,"round":1,"cap":1800000},"game":{"seed":"cee8dd25be88b74656cf9726fbb2910f","first":0,"state":{"position":{"seats":2,"pieces":[{"seat":0,"number":1,"cell":2,"tip":1},{"seat":0,"number":2,"cell":6,"tip":1},{"seat":0,"number":3,"cell":11,"tip":2},{"seat":0,"number":4,"cell":14,"tip":1},{"seat":0,"number":5,"cell":19,"tip":2},{"seat":1,"number":1,"cell":5,"tip":1},{"seat":1,"number":2,"cell":9,"tip":1},{"seat":1,"number":3,"cell":13,"tip":1},{"seat":1,"number":4,"cell":17,"tip":1},{"seat":1,"number":5,"cell":16,"tip":0}],"mover":1,"crown":0,"quiet":3,"quiet_limit":24,"duty_moves":10,"turn":3,"last":{"before":{"seat":0,"number":5,"cell":18,"tip":1},"after":{"seat":0,"number":5,"cell":19,"tip":2},"corner":0,"sixths":1,"challenges":[]},"passer":null,"out":[]},"taken":[],"resigned":[]},"origin":1798373008666,"moves":3,"last_move":{"seat":0,"text":"f1Rf2","at":1102,"by_timer":false},"asked_at":1102,"reminded":false,"overdue":false,"last_played_turn":2,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('476a47a3a670','primary',2,1586716054812360706,1586716145077977090,1,1,4,'{"id":"476a47a3a670","place":{"guild_id":1586716054812360706,"channel_id":1586716145077977090,"server_name":"The Club","parent_id":1586716109082460165,"private":false},"players":[{"id":1586716109082460162,"name":"Lou","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":2,"helped":false},{"id":1586716109082460161,"name":"Kim","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":1,"helped":false}],"host_id":1586716109082460162,"options":{"hide_outcomes":false},"turn_seconds":90,"touched_at":1798373011091,"host_seen_at":1798373008885,"saved_at":1798373011091,"revision":4,"openers":[],"hints":false,"to_beat":null,"task":null,"night":{"night_id":"c7c73d2196d5","channel_id":1586716109082460165,"round":1,"cap":1800000},"game":{"seed":"97643ca9ec2f4fa0fea7ce894c919351","first":0,"state":{"position":{"seats":2,"pieces":[{"seat":0,"number":1,"cell":2,"tip":1},{"seat":0,"number":2,"cell":6,"tip":1},{"seat":0,"number":3,"cell":7,"tip":2},{"seat":0,"number":4,"cell":14,"tip":1},{"seat":0,"number":5,"cell":18,"tip":1},{"seat":1,"number":1,"cell":12,"tip":1},{"seat":1,"number":2,"cell":9,"tip":1},{"seat":1,"number":3,"cell":13,"tip":1},{"seat":1,"number":4,"cell":17,"tip":1},{"seat":1,"number":5,"cell":21,"tip":1}],"mover":1,"crown":0,"quiet":3,"quiet_limit":24,"duty_moves":10,"turn":3,"last":{"before":{"seat":0,"number":3,"cell":15,"tip":0},"after":{"seat":0,"number":3,"cell":7,"tip":2},"corner":1,"sixths":2,"challenges":[]},"passer":null,"out":[]},"taken":[],"resigned":[]},"origin":1798373008885,"moves":3,"last_move":{"seat":0,"text":"e2Pc2","at":2206,"by_timer":false},"asked_at":2206,"reminded":false,"overdue":false,"last_played_turn":2,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('c6acb7db7136','figure',1,1586716054812360706,1586716109111820290,0,1,4,'{"id":"c6acb7db7136","place":{"guild_id":1586716054812360706,"channel_id":1586716109111820290,"server_name":"The Club","parent_id":null,"private":true},"players":[{"id":1586716109111820289,"name":"Pat","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":0,"helped":false}],"host_id":1586716109111820289,"options":{"mode":"solo","buttons":false},"turn_seconds":null,"touched_at":1798373013178,"host_seen_at":1798373013178,"saved_at":1798373017264,"revision":4,"openers":[],"hints":false,"to_beat":null,"task":{"goal":{"words":"Turn up all nine tokens, as fast as you can.","score":null,"tip":"","line":[]},"day":20814,"streak":0,"solved":false},"night":null,"game":{"seed":"0f31e24eb20a016f2e4e63f3a3c0f149","first":0,"state":{"seed":"d691a18817ae25736eae5d9a9cac8e37/20814","card":{"scene":"scatter","mirrored":true,"placed":[{"figure":{"colour":"blue","shape":"circle"},"x":616,"y":441,"radius":55,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":139,"y":124,"radius":55,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":88,"y":440,"radius":55,"tilt":-12,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":440,"y":382,"radius":55,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":182,"y":270,"radius":50,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":674,"y":88,"radius":50,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":570,"y":197,"radius":50,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":283,"y":176,"radius":45,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":421,"y":216,"radius":45,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":299,"y":293,"radius":45,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":512,"y":64,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":241,"y":518,"radius":40,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":381,"y":507,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":365,"y":70,"radius":40,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":226,"y":364,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":55,"y":248,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":688,"y":321,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":547,"y":305,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":271,"y":70,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":58,"y":46,"radius":30,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":691,"y":514,"radius":30,"tilt":24,"smiles":false}]},"mode":"solo","roller":0,"dice":["most"],"scores":[0],"round":1,"cards_dealt":1,"dealt_at":3918,"phase":1,"shown_at":4086,"takes":[],"last":null,"finalists":[],"resigned":[],"time_spent":0,"winners":[]},"origin":1798373013178,"moves":3,"last_move":{"seat":null,"text":"deadline","at":3918,"by_timer":false},"asked_at":3918,"reminded":false,"overdue":false,"last_played_turn":0,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('2e52367175c6','figure',1,1586716054812360706,1586716248949915650,1,1,13,'{"id":"2e52367175c6","place":{"guild_id":1586716054812360706,"channel_id":1586716248949915650,"server_name":"The Club","parent_id":null,"private":false},"players":[{"id":1586716248949915648,"name":"Jo","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":1,"helped":false},{"id":1586716248949915649,"name":"Zed","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":1,"helped":false}],"host_id":1586716248949915648,"options":{"mode":"basic","buttons":false},"turn_seconds":90,"touched_at":1798373042827,"host_seen_at":1798373035186,"saved_at":1798373052948,"revision":13,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"ef47d7169bedb1d564fb63fde4587b77","first":1,"state":{"seed":"ef47d7169bedb1d564fb63fde4587b77","card":{"scene":"balloons","mirrored":true,"placed":[{"figure":{"colour":"yellow","shape":"square"},"x":376,"y":492,"radius":60,"tilt":0,"smiles":true},{"figure":{"colour":"red","shape":"circle"},"x":376,"y":86,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":526,"y":168,"radius":46,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":224,"y":160,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":434,"y":204,"radius":44,"tilt":14,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":314,"y":218,"radius":44,"tilt":-14,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":574,"y":460,"radius":40,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":552,"y":337,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":498,"y":56,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":643,"y":250,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":210,"y":439,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":74,"y":432,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":691,"y":458,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":128,"y":351,"radius":35,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":112,"y":518,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":54,"y":140,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":232,"y":349,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":659,"y":77,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":187,"y":271,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":240,"y":66,"radius":30,"tilt":24,"smiles":false}]},"mode":"basic","roller":0,"dice":["most","missing"],"scores":[1,1],"round":2,"cards_dealt":2,"dealt_at":17024,"phase":1,"shown_at":17762,"takes":[],"last":{"card":{"scene":"robot","mirrored":true,"placed":[{"figure":{"colour":"yellow","shape":"square"},"x":376,"y":168,"radius":62,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"square"},"x":376,"y":318,"radius":88,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":376,"y":52,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":540,"y":232,"radius":34,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":214,"y":384,"radius":34,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":434,"y":498,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":318,"y":498,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":566,"y":142,"radius":40,"tilt":16,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":678,"y":401,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":162,"y":493,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":108,"y":271,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":168,"y":87,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":58,"y":73,"radius":40,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":235,"y":152,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":546,"y":403,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":663,"y":85,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":646,"y":506,"radius":30,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":124,"y":358,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":642,"y":292,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":542,"y":499,"radius":30,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":652,"y":210,"radius":30,"tilt":12,"smiles":false}]},"dice":["most","missing"],"takes":[{"seat":0,"answer":{"colour":"yellow","shape":"circle"},"time":798},{"seat":1,"answer":{"colour":"blue","shape":"circle"},"time":2404}],"scorers":[0,1]},"finalists":[],"resigned":[],"time_spent":0,"winners":[]},"origin":1798373035186,"moves":10,"last_move":{"seat":null,"text":"deadline","at":17637,"by_timer":false},"asked_at":17637,"reminded":false,"overdue":false,"last_played_turn":1,"pause":null,"stop_votes":[]},"ending":null}');
INSERT INTO "tables" VALUES('c96ae926c875','figure',1,1586716054812360706,1586716248949915653,0,1,6,'{"id":"c96ae926c875","place":{"guild_id":1586716054812360706,"channel_id":1586716248949915653,"server_name":"The Club","parent_id":null,"private":true},"players":[{"id":1586716248949915652,"name":"Quin","avatar_url":null,"lapses":0,"resigned":false,"level":null,"moves":1,"helped":false}],"host_id":1586716248949915652,"options":{"mode":"solo","buttons":false},"turn_seconds":90,"touched_at":1798373038105,"host_seen_at":1798373033578,"saved_at":1798373038950,"revision":6,"openers":[],"hints":false,"to_beat":null,"task":null,"night":null,"game":{"seed":"a582fe9a6595dbc899d4464912563b11","first":0,"state":{"seed":"a582fe9a6595dbc899d4464912563b11","card":{"scene":"rocket","mirrored":false,"placed":[{"figure":{"colour":"red","shape":"square"},"x":376,"y":186,"radius":66,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"square"},"x":376,"y":304,"radius":66,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":272,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":480,"y":324,"radius":42,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":376,"y":440,"radius":56,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":272,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"heart"},"x":480,"y":412,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":118,"y":104,"radius":48,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":626,"y":212,"radius":40,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":127,"y":419,"radius":40,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":138,"y":263,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":611,"y":443,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":177,"y":500,"radius":35,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":564,"y":116,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":642,"y":71,"radius":35,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":691,"y":304,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":648,"y":534,"radius":30,"tilt":-24,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":68,"y":328,"radius":30,"tilt":24,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":529,"y":529,"radius":30,"tilt":0,"smiles":false}]},"mode":"solo","roller":0,"dice":["most"],"scores":[1],"round":2,"cards_dealt":2,"dealt_at":4527,"phase":1,"shown_at":5372,"takes":[],"last":{"card":{"scene":"house","mirrored":false,"placed":[{"figure":{"colour":"yellow","shape":"square"},"x":190,"y":490,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":304,"y":490,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":190,"y":376,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":304,"y":376,"radius":62,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":247,"y":266,"radius":32,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":338,"y":140,"radius":32,"tilt":15,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":385,"y":66,"radius":38,"tilt":-12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":620,"y":390,"radius":58,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":92,"y":92,"radius":44,"tilt":0,"smiles":true},{"figure":{"colour":"blue","shape":"heart"},"x":65,"y":377,"radius":40,"tilt":-12,"smiles":false},{"figure":{"colour":"blue","shape":"square"},"x":591,"y":99,"radius":40,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":490,"y":447,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"blue","shape":"heart"},"x":643,"y":190,"radius":40,"tilt":12,"smiles":false},{"figure":{"colour":"red","shape":"circle"},"x":504,"y":175,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":61,"y":510,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"red","shape":"square"},"x":496,"y":280,"radius":40,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":280,"y":58,"radius":35,"tilt":-24,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":660,"y":282,"radius":35,"tilt":-12,"smiles":false},{"figure":{"colour":"yellow","shape":"heart"},"x":59,"y":276,"radius":35,"tilt":12,"smiles":false},{"figure":{"colour":"yellow","shape":"circle"},"x":546,"y":527,"radius":30,"tilt":0,"smiles":false},{"figure":{"colour":"yellow","shape":"square"},"x":105,"y":206,"radius":30,"tilt":12,"smiles":false},{"figure":{"colour":"blue","shape":"circle"},"x":426,"y":336,"radius":30,"tilt":0,"smiles":false}]},"dice":["once"],"takes":[{"seat":0,"answer":{"colour":"yellow","shape":"circle"},"time":1086}],"scorers":[0]},"finalists":[],"resigned":[],"time_spent":1086,"winners":[]},"origin":1798373033578,"moves":5,"last_move":{"seat":0,"text":"yc","at":4527,"by_timer":false},"asked_at":4527,"reminded":false,"overdue":false,"last_played_turn":1,"pause":null,"stop_votes":[]},"ending":null}');
CREATE UNIQUE INDEX one_live_table_a_channel ON tables (channel_id) WHERE is_live AND is_exclusive;
CREATE INDEX live_tables ON tables (id) WHERE is_live;
CREATE INDEX tables_of_a_server ON tables (guild_id);
CREATE INDEX results_of_a_person ON results (user_id, guild_id, game, ended_at);
CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC, user_id);
CREATE INDEX records_of_a_server ON records (game, guild_id, time_ms);
CREATE UNIQUE INDEX one_live_night_a_channel ON nights (channel_id) WHERE is_live;
COMMIT;
PRAGMA user_version = 1;
