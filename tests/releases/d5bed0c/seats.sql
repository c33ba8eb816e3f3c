BEGIN TRANSACTION;
CREATE TABLE game_players (
        device TEXT NOT NULL,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER, ended INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (device, game)
    ) WITHOUT ROWID;
INSERT INTO "game_players" VALUES('aef37de4a040fa82c2d1ffc527d2996a','2b282b9c014ea5ac06d8',0,1798202408);
CREATE TABLE games (
        id TEXT PRIMARY KEY, ended INTEGER NOT NULL, summary TEXT NOT NULL, record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('2b282b9c014ea5ac06d8',1798202408,'{"game":"turkey","players":["a","Mochi","Boba"],"result":{"scores":[53,0,52],"winners":[0],"fat":[8,9,7],"slaughtered":1}}','{"format":"happytable/1","game":"turkey","players":["a","Mochi","Boba"],"options":{},"setup":{"first":0,"deck":["beer","cake","cake","chocolate","candy","candy","chocolate","candy","corn","beer","corn","cake","chocolate","chocolate","corn","corn","candy","candy","cake","corn","chocolate","cake","beer","chocolate","beer","chocolate","chocolate","corn","cake","candy","beer","cake","chocolate","cake","beer","cake","chocolate","chocolate","candy","beer","candy","candy","corn","candy","cake","beer","candy","chocolate","beer","corn","beer","cake","chocolate","cake","corn","corn","corn","beer","beer","cake","candy","beer","candy","corn","slaughter","beer","candy","corn","corn","chocolate","cake"]},"moves":[{"type":"diet","seat":0,"feed":"cake"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":4},{"type":"pick","seat":1,"coop":4},{"type":"diet","seat":1,"feed":"chocolate"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":4},{"type":"pick","seat":1,"coop":null},{"type":"diet","seat":2,"feed":"corn"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":1},{"type":"pick","seat":2,"coop":2},{"type":"diet","seat":0,"feed":"cake"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":4},{"type":"pick","seat":1,"coop":5},{"type":"diet","seat":1,"feed":"corn"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":3},{"type":"pick","seat":1,"coop":3},{"type":"eat","seat":1,"feed":["beer"]},{"type":"diet","seat":2,"feed":"beer"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":5},{"type":"pick","seat":2,"coop":5},{"type":"eat","seat":1,"feed":["candy"]},{"type":"diet","seat":0,"feed":"cake"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":3},{"type":"pick","seat":1,"coop":3},{"type":"eat","seat":1,"feed":["corn"]},{"type":"diet","seat":1,"feed":"beer"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":5},{"type":"pick","seat":2,"coop":4},{"type":"diet","seat":2,"feed":"candy"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":3},{"type":"pick","seat":2,"coop":2},{"type":"diet","seat":0,"feed":"cake"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":2,"coop":4},{"type":"pick","seat":1,"coop":2},{"type":"diet","seat":1,"feed":"beer"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":4},{"type":"pick","seat":2,"coop":4},{"type":"diet","seat":2,"feed":"corn"},{"type":"pick","seat":0,"coop":1},{"type":"pick","seat":1,"coop":5},{"type":"pick","seat":2,"coop":1},{"type":"diet","seat":0,"feed":"cake"}],"result":{"scores":[53,0,52],"winners":[0],"fat":[8,9,7],"slaughtered":1}}');
CREATE TABLE log (
        code TEXT NOT NULL, n INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "log" VALUES('D3YHN',0,'[{"type":"arranged","game":"turkey","host":"aef37de4a040fa82c2d1ffc527d2996a","seats":[{"id":0,"name":"a","face":"cat","device":"aef37de4a040fa82c2d1ffc527d2996a"},{"id":1,"name":"Mochi","face":"bot","bot":"normal"},{"id":2,"name":"Boba","face":"bot","bot":"normal"}],"settings":{"options":{},"first":0,"turn_clock":0,"hints":false},"seats_made":3},{"type":"done","key":"aef37de4 w0"},{"type":"done","key":"aef37de4 w1"},{"type":"done","key":"aef37de4 w2"},{"type":"dealt","game_id":"2b282b9c014ea5ac06d8","number":1,"record":{"format":"happytable/1","game":"turkey","players":["a","Mochi","Boba"],"options":{},"setup":{"first":0,"deck":["beer","cake","cake","chocolate","candy","candy","chocolate","candy","corn","beer","corn","cake","chocolate","chocolate","corn","corn","candy","candy","cake","corn","chocolate","cake","beer","chocolate","beer","chocolate","chocolate","corn","cake","candy","beer","cake","chocolate","cake","beer","cake","chocolate","chocolate","candy","beer","candy","candy","corn","candy","cake","beer","candy","chocolate","beer","corn","beer","cake","chocolate","cake","corn","corn","corn","beer","beer","cake","candy","beer","candy","corn","slaughter","beer","candy","corn","corn","chocolate","cake"]},"moves":[]}}]');
INSERT INTO "log" VALUES('D3YHN',1,'[{"type":"moved","move":{"type":"diet","seat":0,"feed":"cake"}},{"type":"done","key":"aef37de4 w3"}]');
INSERT INTO "log" VALUES('D3YHN',2,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w4"}]');
INSERT INTO "log" VALUES('D3YHN',3,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',4,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',5,'[{"type":"moved","move":{"type":"diet","seat":1,"feed":"chocolate"}}]');
INSERT INTO "log" VALUES('D3YHN',6,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w5"}]');
INSERT INTO "log" VALUES('D3YHN',7,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',8,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":null}}]');
INSERT INTO "log" VALUES('D3YHN',9,'[{"type":"moved","move":{"type":"diet","seat":2,"feed":"corn"}}]');
INSERT INTO "log" VALUES('D3YHN',10,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w6"}]');
INSERT INTO "log" VALUES('D3YHN',11,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":1}}]');
INSERT INTO "log" VALUES('D3YHN',12,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":2}}]');
INSERT INTO "log" VALUES('D3YHN',13,'[{"type":"moved","move":{"type":"diet","seat":0,"feed":"cake"}},{"type":"done","key":"aef37de4 w7"}]');
INSERT INTO "log" VALUES('D3YHN',14,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w8"}]');
INSERT INTO "log" VALUES('D3YHN',15,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',16,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":5}}]');
INSERT INTO "log" VALUES('D3YHN',17,'[{"type":"moved","move":{"type":"diet","seat":1,"feed":"corn"}}]');
INSERT INTO "log" VALUES('D3YHN',18,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w9"}]');
INSERT INTO "log" VALUES('D3YHN',19,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":3}}]');
INSERT INTO "log" VALUES('D3YHN',20,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":3}}]');
INSERT INTO "log" VALUES('D3YHN',21,'[{"type":"moved","move":{"type":"eat","seat":1,"feed":["beer"]}}]');
INSERT INTO "log" VALUES('D3YHN',22,'[{"type":"moved","move":{"type":"diet","seat":2,"feed":"beer"}}]');
INSERT INTO "log" VALUES('D3YHN',23,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w10"}]');
INSERT INTO "log" VALUES('D3YHN',24,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":5}}]');
INSERT INTO "log" VALUES('D3YHN',25,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":5}}]');
INSERT INTO "log" VALUES('D3YHN',26,'[{"type":"moved","move":{"type":"eat","seat":1,"feed":["candy"]}}]');
INSERT INTO "log" VALUES('D3YHN',27,'[{"type":"moved","move":{"type":"diet","seat":0,"feed":"cake"}},{"type":"done","key":"aef37de4 w11"}]');
INSERT INTO "log" VALUES('D3YHN',28,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w12"}]');
INSERT INTO "log" VALUES('D3YHN',29,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":3}}]');
INSERT INTO "log" VALUES('D3YHN',30,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":3}}]');
INSERT INTO "log" VALUES('D3YHN',31,'[{"type":"moved","move":{"type":"eat","seat":1,"feed":["corn"]}}]');
INSERT INTO "log" VALUES('D3YHN',32,'[{"type":"moved","move":{"type":"diet","seat":1,"feed":"beer"}}]');
INSERT INTO "log" VALUES('D3YHN',33,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w13"}]');
INSERT INTO "log" VALUES('D3YHN',34,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":5}}]');
INSERT INTO "log" VALUES('D3YHN',35,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',36,'[{"type":"moved","move":{"type":"diet","seat":2,"feed":"candy"}}]');
INSERT INTO "log" VALUES('D3YHN',37,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w14"}]');
INSERT INTO "log" VALUES('D3YHN',38,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":3}}]');
INSERT INTO "log" VALUES('D3YHN',39,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":2}}]');
INSERT INTO "log" VALUES('D3YHN',40,'[{"type":"moved","move":{"type":"diet","seat":0,"feed":"cake"}},{"type":"done","key":"aef37de4 w15"}]');
INSERT INTO "log" VALUES('D3YHN',41,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w16"}]');
INSERT INTO "log" VALUES('D3YHN',42,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',43,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":2}}]');
INSERT INTO "log" VALUES('D3YHN',44,'[{"type":"moved","move":{"type":"diet","seat":1,"feed":"beer"}}]');
INSERT INTO "log" VALUES('D3YHN',45,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w17"}]');
INSERT INTO "log" VALUES('D3YHN',46,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',47,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":4}}]');
INSERT INTO "log" VALUES('D3YHN',48,'[{"type":"moved","move":{"type":"diet","seat":2,"feed":"corn"}}]');
INSERT INTO "log" VALUES('D3YHN',49,'[{"type":"moved","move":{"type":"pick","seat":0,"coop":1}},{"type":"done","key":"aef37de4 w18"}]');
INSERT INTO "log" VALUES('D3YHN',50,'[{"type":"moved","move":{"type":"pick","seat":1,"coop":5}}]');
INSERT INTO "log" VALUES('D3YHN',51,'[{"type":"moved","move":{"type":"pick","seat":2,"coop":1}}]');
INSERT INTO "log" VALUES('D3YHN',52,'[{"type":"moved","move":{"type":"diet","seat":0,"feed":"cake"}},{"type":"done","key":"aef37de4 w19"}]');
CREATE TABLE tables (code TEXT PRIMARY KEY, touched INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "tables" VALUES('D3YHN',1798202407);
CREATE INDEX game_players_by_game ON game_players (game);
CREATE INDEX game_players_by_time ON game_players (device, ended);
CREATE INDEX tables_by_time ON tables (touched);
COMMIT;
PRAGMA application_id = 1213489772;
PRAGMA user_version = 2;
